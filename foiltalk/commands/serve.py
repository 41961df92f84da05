"""`foiltalk serve` and `foiltalk shell`: the two ways to chat."""

from pathlib import Path
from typing import Annotated

import typer

from ..data import InvalidValueError
from ..demo import Demo, demo_release_path
from ..gateway.settings import Settings

DEFAULT = Settings()

ReleaseFile = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="The release to explain. Without it, a demo is."),
]
DemoName = Annotated[
    Demo | None,
    typer.Option(
        help="Which demo to explain. Anybody can fill in screening; pima needs lab values.",
        show_default="pima",
    ),
]
EmergencyContacts = Annotated[
    str | None,
    typer.Option(
        metavar="TEXT",
        envvar="FOILTALK_EMERGENCY_CONTACTS",
        help="Whom to call, added word for word to each urgent answer.",
    ),
]


def register(app: typer.Typer) -> None:
    app.command()(serve)
    app.command()(shell)


def serve(
    release: ReleaseFile = None,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = DEFAULT.host,
    port: Annotated[int, typer.Option(help="The port to listen on; 0 for any free one.")] = DEFAULT.port,
    allow_origin: Annotated[
        list[str] | None,
        typer.Option(metavar="ORIGIN", help="A site that may embed the widget, as https://host. Repeatable."),
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(metavar="ADDRESS", help="A proxy whose X-Forwarded-For names the client. Repeatable."),
    ] = None,
    rate_limit: Annotated[
        int, typer.Option(metavar="N", help="Requests a minute from one client; 0 for no limit.")
    ] = DEFAULT.rate_limit,
    max_messages: Annotated[
        int, typer.Option(metavar="N", help="Messages in one conversation.")
    ] = DEFAULT.max_messages,
    max_conversations: Annotated[
        int, typer.Option(metavar="N", help="Conversations open at once.")
    ] = DEFAULT.max_conversations,
    expire_minutes: Annotated[
        float, typer.Option(metavar="N", help="Erase a conversation this long after its last message.")
    ] = DEFAULT.expire_minutes,
    database_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="FOILTALK_DATABASE_URL",
            help="postgresql://... for replicas, or sqlite:///FILE. By default, a file in your data folder.",
        ),
    ] = None,
    redis_url: Annotated[
        str | None,
        typer.Option(metavar="URL", envvar="FOILTALK_REDIS_URL", help="redis://... for replicas."),
    ] = None,
    emergency_contacts: EmergencyContacts = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Where others reach this service, for CDS Hooks.")
    ] = None,
    cds_issuer: Annotated[
        list[str] | None,
        typer.Option(metavar="ISSUER=FILE", help="A trusted CDS Hooks client, and its JWK Set. Repeatable."),
    ] = None,
    demo: DemoName = None,
) -> None:
    """Serve the chat page, the widget and the HTTP API."""
    settings = Settings(
        release=_chosen(release, demo),
        host=host,
        port=port,
        allowed_origins=tuple(allow_origin or ()),
        trusted_proxies=tuple(trusted_proxy or ()),
        rate_limit=rate_limit,
        max_messages=max_messages,
        max_conversations=max_conversations,
        expire_minutes=expire_minutes,
        database_url=database_url,
        redis_url=redis_url,
        emergency_contacts=emergency_contacts,
        public_url=public_url,
        cds_issuers=tuple(cds_issuer or ()),
    )
    from ..gateway.service import run_service

    run_service(settings)


def shell(
    release: ReleaseFile = None, emergency_contacts: EmergencyContacts = None, demo: DemoName = None
) -> None:
    """Chat in the terminal, through Rasa's own shell. Nothing is stored."""
    from ..cache import LaunchError, progress
    from ..runtime.launch import load_private_release, prepared_bot, until_stopped

    with (
        until_stopped(),
        prepared_bot(
            load_private_release(_chosen(release, demo)), emergency_contacts=emergency_contacts
        ) as bot,
    ):
        with progress("Starting the action server"):
            bot.actions.watch_once_ready()
        if bot.shell() > 0:
            raise LaunchError("Rasa's shell failed. Its own message is above.")


def _chosen(release: Path | None, demo: Demo | None) -> Path | None:
    """None for the Pima demo, which is trained only once the settings have been checked."""
    if release and demo:
        raise InvalidValueError("Give --demo or --release, not both.")
    return demo_release_path(demo) if demo == Demo.SCREENING else release
