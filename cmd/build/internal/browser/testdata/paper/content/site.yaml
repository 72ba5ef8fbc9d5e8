title: A handout
