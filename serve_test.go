package main

import (
	"bufio"
	"bytes"
	"cmp"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/collapselab/collapselab/web/site"
)

func TestABinaryInstalledFromGitServesWithTheCheckoutGone(t *testing.T) {
	checkout, bin := filepath.Join(t.TempDir(), "checkout"), t.TempDir()
	code, err := os.ReadFile("serve.go")
	if err = cmp.Or(err, os.CopyFS(checkout, sources), os.CopyFS(filepath.Join(checkout, "web", "site"), os.DirFS("web/site")), os.WriteFile(filepath.Join(checkout, "serve.go"), code, 0o644)); err != nil {
		t.Fatal(err)
	}
	// Git is told to find the module's address in that folder, so that Go fetches it as it would a published one.
	const module = "github.com/collapselab/collapselab"
	goEnv, _ := exec.Command("go", "env", "GOMODCACHE").Output()
	env := append(os.Environ(), "GOBIN="+bin, "GOPRIVATE="+module, "GONOSUMDB=*", "GOFLAGS=-modcacherw", "GOMODCACHE="+t.TempDir(),
		"GOPROXY=file://"+filepath.ToSlash(strings.TrimSpace(string(goEnv)))+"/cache/download", "GIT_ALLOW_PROTOCOL=file",
		"GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=url.file://"+filepath.ToSlash(checkout)+".insteadOf", "GIT_CONFIG_VALUE_0=https://"+module)
	for _, command := range [][]string{
		{"git", "init", "-q"}, {"git", "add", "."}, {"git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-qm", "test"},
		{"git", "tag", "v0.0.1"}, {"go", "install", "-trimpath", module + "@v0.0.1"},
	} {
		step := exec.Command(command[0], command[1:]...)
		step.Dir, step.Env = checkout, env
		if output, err := step.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", command, err, output)
		}
	}
	if err := os.RemoveAll(checkout); err != nil {
		t.Fatal(err)
	}

	server := exec.CommandContext(t.Context(), filepath.Join(bin, "collapselab"), "-addr", "localhost:0")
	server.Dir, server.Stderr = t.TempDir(), os.Stderr
	output, _ := server.StdoutPipe()
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() })
	var address string
	for lines := bufio.NewScanner(output); address == "" && lines.Scan(); {
		_, address, _ = strings.Cut(lines.Text(), "Collapse Lab is at ")
	}

	get := func(path, mediaType, start string) []byte {
		response, err := http.Get(address + path)
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		body, _ := io.ReadAll(response.Body)
		if got := response.Header.Get("Content-Type"); got != mediaType || !bytes.HasPrefix(body, []byte(start)) {
			t.Errorf("/%s is %s and starts %.20q", path, got, body)
		}
		if len(body) > 2000 && !response.Uncompressed {
			t.Errorf("/%s is not compressed", path)
		}
		return body
	}
	folder := string(regexp.MustCompile(`release-\w+/`).Find(get("", "text/html; charset=utf-8", "<!doctype html>")))
	get(folder+"page.js", "text/javascript; charset=utf-8", "import")
	get("notices.txt", "text/plain; charset=utf-8", "== ")

	served := site.Site{"package.json": []byte(`{"type":"module"}`), "collapselab.wasm": get(folder+"collapselab.wasm", "application/wasm", "\x00asm")}
	for _, name := range []string{"collapselab.js", "runtime.js", "wasm_exec.js"} {
		served[name] = get(folder+name, "text/javascript; charset=utf-8", "")
	}
	node := exec.Command("node", "--input-type=module", "-e", `import { load } from './collapselab.js'; console.log((await (await load()).run({ lab: 'tiled' })).status); process.exit()`)
	node.Dir = t.TempDir()
	err = served.Write(node.Dir)
	if output, _ := node.CombinedOutput(); err != nil || string(output) != "solved\n" {
		t.Errorf("what it serves gives %s, %v", output, err)
	}
}
