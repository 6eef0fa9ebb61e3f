from hardwood.cli import main

main()
