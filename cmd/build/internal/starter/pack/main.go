// Pack writes the archive of content/ that is built into the command. Run it with go generate ./...
package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"log"
	"os"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

func main() {
	if err := pack(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

// pack neither compresses nor dates the files, so that the same content gives the same bytes.
func pack(root, to string) error {
	checkout := os.DirFS(root)
	names, err := input.List(checkout, "content", input.NewIgnores(root))
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range names {
		if name == "content/go.mod" {
			continue // Only a checkout needs it.
		}
		data, err := fs.ReadFile(checkout, name)
		if err != nil {
			return err
		}
		file, err := archive.CreateHeader(&zip.FileHeader{Name: name})
		if err != nil {
			return err
		}
		if _, err := file.Write(data); err != nil {
			return err
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	return os.WriteFile(to, packed.Bytes(), 0o666)
}
