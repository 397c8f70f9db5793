from click_counter.cli.main import main

raise SystemExit(main())
