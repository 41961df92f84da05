"""Installs, trains, starts and watches the bot: Rasa in its own runtime, and the action server."""

from .environment import RasaRuntime

__all__ = ["RasaRuntime"]
