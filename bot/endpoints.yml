# For plain `rasa shell` and `rasa run`. `foiltalk serve` and `foiltalk shell` pick free ports and write their own.
action_endpoint:
  url: http://127.0.0.1:5055/webhook
