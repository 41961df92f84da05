recipe: default.v1
assistant_id: foiltalk
language: en

pipeline:
  - name: components.pipeline.ClauseClassifier
  - name: components.pipeline.SafetyRules  # last, so that nothing overrules it

policies:
  - name: RulePolicy
    core_fallback_action_name: action_clarify
