id: the-black-hack
name: The Black Hack
