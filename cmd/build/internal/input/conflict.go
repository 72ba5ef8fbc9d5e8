package input

import (
	"regexp"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// ConflictMarker matches a line with which Git starts or ends what a merge could not settle.
var ConflictMarker = regexp.MustCompile(`(?m)^(?:<{7}|>{7}) `)

// Conflict is the fault at such a line.
const Conflict = "Git left this marker of a merge conflict; keep the version that you want, and delete the markers"

// CheckConflict refuses a file that has such a line anywhere.
func CheckConflict(source *fault.Source) error {
	if !strings.Contains(source.Text, "<<<<<<< ") && !strings.Contains(source.Text, ">>>>>>> ") { // This spares most files the slower pattern.
		return nil
	}
	if at := ConflictMarker.FindStringIndex(source.Text); at != nil {
		return source.At(at[0]).Errorf(Conflict)
	}
	return nil
}
