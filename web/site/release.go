package site

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const releasePrefix = "release-"

// entrances keep their names from release to release.
var entrances = []string{"index.html", "package.json", "collapselab.d.ts", "cmudict-license.txt", noticesFile}

var reference = regexp.MustCompile(`(href|src)="`)

// released moves all other files into a folder that is named after their content. They only name each other
// within it, so whatever a host or a browser caches, a page never runs on files from two releases.
func (s Site) released() Site {
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(s)) {
		fmt.Fprintf(hash, "%q %d %s", name, len(s[name]), s[name])
	}
	folder, moved := fmt.Sprintf("%s%.6x/", releasePrefix, hash.Sum(nil)), Site{}
	for name, content := range s {
		if !slices.Contains(entrances, name) {
			name = folder + name
		}
		moved[name] = content
	}
	moved["index.html"] = reference.ReplaceAll(s["index.html"], []byte("${0}"+folder))
	moved["collapselab.js"] = fmt.Appendf(nil, "export * from './%scollapselab.js';\n", folder)
	return moved
}

// Path returns where a file of the release is, or nothing.
func (s Site) Path(name string) string {
	for path := range s {
		if strings.HasPrefix(path, releasePrefix) && strings.HasSuffix(path, "/"+name) {
			return path
		}
	}
	return ""
}

const noticesFile = "notices.txt"

// notices gathers the licences of Go and of the modules that are linked in.
func notices(root, goRoot string) ([]byte, error) {
	list, err := goCommand(root, "list", "-deps", "-tags=lazy", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", "./wasm")
	if err != nil {
		return nil, err
	}
	var text []byte
	for _, line := range slices.Compact(slices.Sorted(slices.Values(strings.Split("Go "+goRoot+"\n"+list, "\n")))) {
		module, folder, _ := strings.Cut(line, " ")
		if paths, _ := filepath.Glob(filepath.Join(folder, "LICEN[CS]E*")); module != "" && len(paths) > 0 {
			licence, err := os.ReadFile(paths[0])
			if err != nil {
				return nil, err
			}
			text = fmt.Appendf(text, "== %s ==\n\n%s\n\n", module, licence)
		}
	}
	return text, nil
}
