// Package site builds the static site from the project's sources, and serves it.
package site

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/collapselab/collapselab/web/site/polish"
)

const (
	staticFolder = "web/static"
	corpusFolder = "core/corpus/data"
	program      = "collapselab.wasm"
)

// hotPackages are compiled with inlining. Anywhere else it would only lengthen the download.
var hotPackages = []string{
	"runtime", "internal/runtime/...", "internal/abi", "internal/bytealg", "math/...", "iter", "syscall/js",
	"image", "image/color", "encoding/binary", "unicode/utf8", "internal/strconv",
	"./core/wfc", "./core/exact", "./core/square", "./core/model", "./core/model/overlapping", "./core/timeline", "./core/paint", "./core/metaball", "./core/motion", "./core/contour",
	"./core/city", "./core/maze", "./core/search", "./core/mesh", "./core/lod", "./core/breath", "./core/model/seating",
}

// A Site is files by path.
type Site map[string][]byte

// Build compiles the WebAssembly with the go command on PATH. Sources is the root of the module.
func Build(sources fs.FS) (Site, error) {
	scratch, err := os.MkdirTemp("", "collapselab-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	if err := copySources(scratch, sources); err != nil {
		return nil, err
	}

	static := filepath.Join(scratch, staticFolder)
	module, err := Compile(scratch, "./wasm")
	if err != nil {
		return nil, err
	}
	root, err := goCommand(scratch, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	paths, err := filepath.Glob(filepath.Join(static, "*"))
	if err != nil {
		return nil, err
	}
	data, err := filepath.Glob(filepath.Join(scratch, corpusFolder, "*"))
	if err != nil {
		return nil, err
	}
	site := Site{program: module}
	// The runtime's glue has to come from the toolchain that compiled it.
	for _, path := range append(append(paths, data...), filepath.Join(root, "lib", "wasm", "wasm_exec.js")) {
		if site[filepath.Base(path)], err = os.ReadFile(path); err != nil {
			return nil, err
		}
	}
	site[noticesFile], err = notices(scratch, root)
	return site.released(), err
}

// Compile returns the WebAssembly of a main package, as seen from the root of the module.
// If TRACES is set in the environment, its panics print names and lines.
func Compile(root, main string) ([]byte, error) {
	// With -trimpath the build cache serves any scratch folder.
	build := []string{"build", "-trimpath", "-buildvcs=false", "-tags=lazy", "-ldflags=-s -w", "-gcflags=all=-l"}
	for _, pattern := range hotPackages {
		build = append(build, "-gcflags="+pattern+"=")
	}
	folder, err := os.MkdirTemp("", "collapselab-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	if _, err := goCommand(root, append(build, "-o", filepath.Join(folder, program), main)...); err != nil {
		return nil, err
	}
	module, err := os.ReadFile(filepath.Join(folder, program))
	if err != nil {
		return nil, err
	}
	return polish.Module(module, os.Getenv("TRACES") != "")
}

func copySources(scratch string, sources fs.FS) error {
	for _, folder := range []string{"core", "wasm", staticFolder} {
		tree, _ := fs.Sub(sources, folder) // fails only for a malformed name
		if err := os.CopyFS(filepath.Join(scratch, folder), tree); err != nil {
			return err
		}
	}
	for _, name := range []string{"go.mod", "go.sum"} {
		content, err := fs.ReadFile(sources, name)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(scratch, name), content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

func goCommand(folder string, args ...string) (string, error) {
	var problems bytes.Buffer
	command := exec.Command("go", args...)
	command.Dir, command.Stderr = folder, &problems
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOWORK=off")
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("building the WebAssembly needs Go (https://go.dev/dl): go %s: %w\n%s", args[0], err, &problems)
	}
	return strings.TrimSpace(string(output)), nil
}

// Write puts the site into a folder, which it makes if need be.
func (s Site) Write(folder string) error {
	for name, content := range s {
		path := filepath.Join(folder, name)
		if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, content, 0o644)); err != nil {
			return err
		}
	}
	return nil
}
