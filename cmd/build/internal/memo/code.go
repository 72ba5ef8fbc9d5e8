package memo

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"runtime"
	"runtime/debug"
)

// Code describes, for a key of [Keep], the Go code behind a result: some packages' sources, the libraries and Go itself.
// That is far less to read than the executable, and outlasts a change to the content, the templates or the commit.
// It is nil if a library has no checksum to be known by, as one in a local folder has not.
func Code(sources ...fs.FS) []byte {
	info, _ := debug.ReadBuildInfo()
	key := libraries(info)
	if key == nil {
		return nil
	}
	digest := sha256.New()
	digest.Write(key)
	for _, source := range sources {
		names, _ := fs.Glob(source, "*.go") // the pattern is sound
		for _, name := range names {
			text, _ := fs.ReadFile(source, name)
			fmt.Fprintln(digest, name, len(text))
			digest.Write(text)
		}
	}
	return digest.Sum(nil)
}

func libraries(info *debug.BuildInfo) []byte {
	if info == nil {
		return nil
	}
	key := fmt.Appendln(nil, info.GoVersion, runtime.GOOS, runtime.GOARCH)
	for _, library := range info.Deps {
		if library.Replace != nil {
			library = library.Replace
		}
		if library.Sum == "" {
			return nil
		}
		key = fmt.Appendln(key, library.Path, library.Sum)
	}
	return key
}
