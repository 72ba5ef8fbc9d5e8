package input

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/git-pkgs/gitignore"
	"golang.org/x/text/unicode/norm"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// GitIgnores returns the filter for what Git ignores in a folder's content, or nil if that is not the root of a repository.
// Git is asked if it is installed, since only it knows of a file that was added with -f. Otherwise the rules are read here.
func GitIgnores(root string) Filter {
	if _, err := os.Stat(filepath.Join(root, ".git")); err != nil {
		return nil
	}
	if names, err := exec.Command("git", "-C", root, "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "content").Output(); err == nil {
		ignored := map[string]bool{}
		for name := range strings.SplitSeq(norm.NFC.String(string(names)), "\x00") {
			ignored[name] = true
		}
		return func(name string, folder bool) bool {
			return ignored[norm.NFC.String(name)] || folder && ignored[norm.NFC.String(name)+"/"]
		}
	}
	rules := gitignore.New(root)
	return func(name string, folder bool) bool {
		if folder {
			rules.AddFromFile(filepath.Join(root, name, ".gitignore"), name)
		}
		return rules.MatchPath(name, folder)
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
