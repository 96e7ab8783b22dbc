// Package archive packs a zip, and unpacks one within limits.
package archive

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"
)

// The limits on what is unpacked.
const (
	MaxBytes = 64 << 20
	MaxFiles = 10_000
)

var errTooLarge = fmt.Errorf("it unpacks to more than the limit of %d MB or %d files", MaxBytes>>20, MaxFiles)

// Unzip returns the wanted files by name. It checks their total size before it unpacks any.
func Unzip(data []byte, wanted func(name string) bool) (map[string][]byte, error) {
	// The reader takes memory for every entry, wanted or not.
	if bytes.Count(data, []byte("PK\x01\x02")) > 10*MaxFiles {
		return nil, errTooLarge
	}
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
			return nil, errTooLarge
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

// Zip packs files. The same files give the same bytes.
func Zip(files map[string][]byte) ([]byte, error) {
	var out bytes.Buffer
	writer := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		entry, err := writer.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)})
		if err == nil {
			_, err = entry.Write(files[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err := writer.Close()
	return out.Bytes(), err
}

// Merge packs the files of several zips into one.
func Merge(zips [][]byte) ([]byte, error) {
	all := map[string][]byte{}
	for _, data := range zips {
		files, err := Unzip(data, func(string) bool { return true })
		if err != nil {
			return nil, err
		}
		maps.Copy(all, files)
	}
	return Zip(all)
}

func unpack(entry *zip.File) ([]byte, error) {
	content, err := entry.Open()
	if err != nil {
		return nil, err
	}
	defer content.Close()
	data := make([]byte, entry.UncompressedSize64)
	if _, err = io.ReadFull(content, data); err == nil {
		_, err = io.ReadAll(content) // at its end, the reader checks the length and the sum
	}
	return data, err
}
