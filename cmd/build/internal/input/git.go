package input

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"github.com/git-pkgs/gitignore"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// GitIgnores returns the filter for what Git ignores in a folder, or nil if that is not the root of a repository.
// It needs no Git, except to learn of a file that was added in spite of the rules.
func GitIgnores(root string) Filter {
	if _, err := os.Stat(filepath.Join(root, ".git")); err != nil {
		return nil
	}
	rules := gitignore.New(root)
	tracked := sync.OnceValue(func() string {
		names, _ := exec.Command("git", "-C", root, "ls-files", "-z").Output()
		return "\x00" + string(names)
	})
	return func(name string, folder bool) bool {
		end := "\x00"
		if folder {
			rules.AddFromFile(filepath.Join(root, name, ".gitignore"), name)
			end = "/"
		}
		return rules.MatchPath(name, folder) && !strings.Contains(tracked(), "\x00"+name+end)
	}
}

// ConflictMarker matches a line with which Git starts or ends what a merge could not settle.
var ConflictMarker = regexp.MustCompile(`(?m)^(?:<{7}|>{7}) `)

// Conflict is the fault at such a line.
const Conflict = "Git left this marker of a merge conflict; keep the version that you want, and delete the markers"

// CheckConflict refuses a file that has such a line anywhere.
func CheckConflict(source *fault.Source) error {
	if !strings.Contains(source.Text, "<<<<<<< ") && !strings.Contains(source.Text, ">>>>>>> ") { // much the quicker
		return nil
	}
	if at := ConflictMarker.FindStringIndex(source.Text); at != nil {
		return source.At(at[0]).Errorf(Conflict)
	}
	return nil
}
