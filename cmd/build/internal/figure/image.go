package figure

// Image returns the spec of an author's image with a caption. The request's first passage is the image.
func Image() *Spec {
	draw := func(s *subject) drawing { return drawing{data: s.Rendered[0]} }
	return &Spec{Kind: "image", Label: "Figure", kind: kind{draw: draw}}
}
