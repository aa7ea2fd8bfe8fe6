"""The compiled part of the environments. An environment and a policy's coach share all of it."""
