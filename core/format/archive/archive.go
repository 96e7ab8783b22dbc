// Package archive unpacks a zip within limits.
package archive

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"strings"
)

// The limits on what is unpacked.
const (
	MaxBytes = 64 << 20
	MaxFiles = 10_000
)

// Unzip returns the wanted files by name. It checks their total size before it unpacks any.
func Unzip(data []byte, wanted func(name string) bool) (map[string][]byte, error) {
	reader, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, fmt.Errorf("the zip is damaged (%w)", err)
	}
	entries := map[string]*zip.File{}
	var size uint64
	for _, entry := range reader.File {
		name := strings.ReplaceAll(entry.Name, `\`, "/")
		if !wanted(name) {
			continue
		}
		entries[name] = entry
		// The zip reader refuses an entry that is longer than it claims.
		if size += min(entry.UncompressedSize64, MaxBytes+1); size > MaxBytes || len(entries) > MaxFiles {
			return nil, fmt.Errorf("it unpacks to more than the limit of %d MB or %d files", MaxBytes>>20, MaxFiles)
		}
	}
	files := map[string][]byte{}
	for name, entry := range entries {
		if files[name], err = unpack(entry); err != nil {
			return nil, fmt.Errorf("%s in the zip is damaged or has a password (%w)", name, err)
		}
	}
	return files, nil
}

func unpack(entry *zip.File) ([]byte, error) {
	content, err := entry.Open()
	if err != nil {
		return nil, err
	}
	defer content.Close()
	return io.ReadAll(content)
}
