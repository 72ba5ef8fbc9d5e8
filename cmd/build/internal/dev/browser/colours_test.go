package browser

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

func TestADarkPageSavesALightPlotAndStaysDark(t *testing.T) {
	t.Parallel()
	b := open(t, "games/big.html")
	b.emulate("", "prefers-color-scheme", "dark")
	b.save("svg")
	if svg := b.eval("saved.text()"); !strings.Contains(svg, `stroke="rgb(6, 107, 91)"`) {
		t.Errorf("the measure is not in its light colour: %.400s", svg)
	}
	b.until("getComputedStyle($('.measure')).color", "rgb(85, 209, 182)")
}

func TestAnAuthorsColoursAreNeverMixedWithTheOtherScheme(t *testing.T) {
	t.Parallel()
	const light, dark = "@media (prefers-color-scheme: light), print", "@media screen and (prefers-color-scheme: dark)"
	const white, blue, ourDark, ourLight = "rgb(255, 255, 255)", "rgb(0, 0, 51)", "rgb(23, 24, 27)", "rgb(252, 250, 245)"
	for sheet, papers := range map[string][2]string{
		":root { --paper: #fff; --column: 30rem }":                                     {white, ourDark},
		":root { --brand: #fff; --paper: var(--brand); --column: 30rem }":              {white, ourDark},
		`@import "white.css"; @import "blue.css" (prefers-color-scheme: dark);`:        {white, blue},
		"html, body { --column: 30rem; --paper:#fff !important }":                      {white, ourDark},
		":root { --column: 30rem } " + light + "{ :root { --paper: #fff } }":           {white, ourDark},
		":root { --column: 30rem } " + dark + "{ :root { --paper: #003 } }":            {ourLight, blue},
		dark + "{ :root { --paper: #003 } } :root { --paper: #fff; --column: 30rem; }": {white, blue},
	} {
		source := t.TempDir()
		files := fstest.MapFS{
			"content/index.md": {Data: []byte("# Nim")}, "static/css/custom.css": {Data: []byte(sheet)},
			"static/css/white.css": {Data: []byte(":root { --paper: #fff; --column: 30rem }")},
			"static/css/blue.css":  {Data: []byte(":root { --paper: #003 }")},
		}
		if err := os.CopyFS(source, files); err != nil {
			t.Fatal(err)
		}
		b := openAt(t, publish(t, source).home, "index.html")
		for i, scheme := range []string{"light", "dark"} {
			b.emulate("", "prefers-color-scheme", scheme)
			b.until("getComputedStyle(document.body).backgroundColor + ' ' + $('h1').offsetWidth", papers[i]+" 480")
		}
	}
}
