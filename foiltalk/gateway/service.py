"""`foiltalk serve`: start the bot and the gateway, and stop them together."""

import gc
import logging

import redis
import uvicorn
from fastapi import FastAPI

from ..bot.serving.logs import LOG_FORMAT, withhold_text_from_logs
from ..cache import LaunchError, progress
from ..runtime.launch import load_private_release, prepared_bot, until_stopped
from .app import create_app
from .conversations import Conversations
from .database import open_database, resolve_url
from .dialogue import Dialogue
from .guards import REDIS_TIMEOUT_SECONDS
from .listening import address_of, listen
from .settings import Settings
from .store import Store
from .tokens import load_keys

SHUTDOWN_SECONDS = 5  # for turns under way to finish


def run_service(settings: Settings) -> None:
    with until_stopped():
        # Whatever the operator may have got wrong is tried before the slow steps.
        listen(settings.host, settings.port).close()
        _check_redis(settings.redis_url)
        load_keys(settings.key_files)
        release = load_private_release(settings.release)
        database_url = resolve_url(settings.database_url)
        store = Store(
            open_database(database_url), release_id=release.id, lifetime_seconds=settings.lifetime_seconds
        )
        logging.basicConfig(format=LOG_FORMAT)
        with (
            prepared_bot(
                release,
                emergency_contacts=settings.emergency_contacts,
                expire_minutes=settings.expire_minutes,
            ) as bot,
            bot.server(database_url=database_url, redis_url=settings.redis_url) as rasa,
        ):
            with progress("Starting Rasa and the action server"):
                dialogue = Dialogue(rasa.url, health_urls=(rasa.health_url, bot.actions.health_url))
                app = create_app(Conversations(store, dialogue, settings), release, settings)
                server = uvicorn.Server(_server_config(app, settings))
                bot.actions.watch_once_ready()
                rasa.watch_once_ready()
            withhold_text_from_logs()
            gc.freeze()  # the collector need not walk what is loaded during turns
            with listen(settings.host, settings.port) as listener:
                print(f"Foiltalk is ready at {address_of(listener)} (Ctrl-C stops it)", flush=True)
                server.run([listener])


def _server_config(app: FastAPI, settings: Settings) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        log_config=None,
        access_log=False,  # a path holds a conversation's id, which is its only key
        server_header=False,
        ws="none",
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=list(settings.trusted_proxies),
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
    )


def _check_redis(url: str | None) -> None:
    if url:
        try:
            with redis.Redis.from_url(url, socket_timeout=REDIS_TIMEOUT_SECONDS) as client:
                client.ping()
        except (redis.RedisError, ValueError) as error:
            raise LaunchError(f"Cannot use --redis-url: {error}") from error
