import sys


def main() -> None:
    try:
        from macros import cli
    except KeyboardInterrupt:
        # Ctrl-C came before the command had set up its own handling.
        sys.exit(130)
    cli.main()


if __name__ == "__main__":
    main()
