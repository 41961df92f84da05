recipe: default.v1
assistant_id: foiltalk
language: en

pipeline:
  - name: components.pipeline.ClauseClassifier

# An intent is only evidence for a meaning, so outside the form every message goes to the one action that weighs it.
policies:
  - name: RulePolicy
    core_fallback_action_name: action_answer
