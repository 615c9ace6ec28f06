from igroteka.command import main

main()
