from payoutlab.cli import main

main()
