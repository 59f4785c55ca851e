from support import ROOT, run


def test_the_list_of_operators_is_what_the_registrations_give():
    run(f"""
        import runpy

        generator = runpy.run_path({str(ROOT / "docs/generate_operators.py")!r})
        assert generator["page"]() == generator["PAGE"].read_text(), "run docs/generate_operators.py"
    """)
