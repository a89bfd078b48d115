from memorium.cli import main

main()
