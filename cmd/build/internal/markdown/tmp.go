package markdown

func slug(words string) string { return new(Page).newID(words) }
