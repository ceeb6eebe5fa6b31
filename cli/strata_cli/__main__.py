from strata_cli.main import main

main(prog_name="strata")
