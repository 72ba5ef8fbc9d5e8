package browser

import (
	"os"
	"sync"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/output"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/site"
)

const testSite = "../../../testdata/site"

// A published site is on disk, where Chromium can open it.
type published struct {
	home  string // the address of its folder
	files map[string][]byte
}

var (
	sites    = map[string]published{} // by source folder
	building sync.Mutex
)

// publish builds a source folder, once. TestMain cannot: go test would not see which files it read,
// and would repeat a cached result after they changed.
func publish(t testing.TB, source string) published {
	t.Helper()
	needChromium(t)
	building.Lock()
	defer building.Unlock()
	if done, ok := sites[source]; ok {
		return done
	}
	if _, err := os.Stat(source + "/content"); err != nil {
		t.Fatalf("%v; give -src the absolute path of the folder that holds content", err)
	}
	built, err := new(site.Builder).Build(t.Context(), os.DirFS(source))
	if fault.Fatal(err) {
		t.Fatal(fault.Report(err, source))
	}
	folder, err := os.MkdirTemp(scratch, "")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := output.Write(folder, built.Files, t.TempDir()); fault.Fatal(err) {
		t.Fatal(err)
	}
	sites[source] = published{fileURL(folder), built.Files}
	return sites[source]
}
