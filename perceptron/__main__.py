import sys

if __name__ == "__main__":
    # `python -m` puts the current folder first, where a student's random.py would be run as ours.
    if not sys.flags.safe_path:
        del sys.path[0]

    from perceptron.cli.main import main

    main()
