import os

import click

from ui.cli import collect_garbage_often


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), default=8501, show_default=True)
@click.option("--lan", is_flag=True, help="Open it to phones on this network. Changes then need a passphrase.")
def command(port: int, lan: bool) -> None:
    """Start the app."""
    from ui.app import server
    from ui.app.host import HOST

    address = "0.0.0.0" if lan else "127.0.0.1"
    server.require_free_port(address, port)
    click.echo(f"On this machine: http://127.0.0.1:{port}")
    if lan:
        _show_to_phones([f"http://{found}:{port}" for found in server.lan_addresses()])
        click.echo(f"Passphrase for importing, deleting and ruling: {HOST.lock_with_new_passphrase()}")
    click.echo("Press Ctrl+C to stop.")
    HOST.warm_up()
    collect_garbage_often()
    server.serve(address, port)
    # Python's own shutdown aborts where a thread is still inside a model. No store is hurt by a sudden end.
    os._exit(0)


def _show_to_phones(urls: list[str]) -> None:
    import segno

    if not urls:
        click.echo("This machine is on no network yet, so no phone can reach it.")
        return
    click.echo(f"On phones: {' or '.join(urls)}")
    segno.make_qr(urls[0]).terminal(compact=True)
