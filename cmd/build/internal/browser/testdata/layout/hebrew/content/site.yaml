title: נים
language: he
