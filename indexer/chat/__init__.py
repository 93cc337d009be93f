"""The user's language model, on a server that speaks the OpenAI chat protocol."""
