package rawhtml

import (
	"fmt"
	"html/template"
	"strings"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/safehtml"
)

func TestATagIsWrittenWithOnlyWhatItMayHave(t *testing.T) {
	tag := &Tag{Token: safehtml.Read(`<a href="b.md" onclick="go()"/>`)}
	out, err := tag.HTML(Target{Address: "b.html", Numbered: true}, (&fault.Source{}).At(0))
	if out != `<a href="b.html" class="citation"></a>` || !strings.Contains(fmt.Sprint(err), "cannot have onclick") {
		t.Error(out, err)
	}
}

func TestCloseEndsWhatIsOpen(t *testing.T) {
	for wholePage, want := range map[bool]template.HTML{
		false: `<hr/><b>So</b>`,
		true:  `<hr/><div class="after-tag"><b>So</b></div>`,
	} {
		if got, err := Close("</div><hr><b>So", wholePage); got != want || err != nil {
			t.Errorf("got %s, %v; want %s", got, err, want)
		}
	}
}
