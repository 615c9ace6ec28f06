"""Install what is missing, build the site, and serve it with a local relay."""

import environment


def main() -> None:
    environment.prepare(environment.TO_SERVE)

    from igroteka import command
    from sitebuild import build

    options = command.parse_arguments()
    command.serve(build(), options)


if __name__ == "__main__":
    main()
