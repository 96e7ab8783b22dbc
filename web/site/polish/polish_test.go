package polish

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestNearSegmentsAreJoinedAndAllElseIsKept(t *testing.T) {
	const (
		header, custom = "\x00asm\x01\x00\x00\x00", "\x00\x02\x01x"
		far            = "\x00\x41\x80\x80\x04\x0b\x01z"
		apart          = "\x0b\x16\x03" + "\x00\x41\x10\x0b\x02ab" + "\x00\x41\x15\x0b\x01c" + far
		together       = "\x0b\x14\x02" + "\x00\x41\x10\x0b\x06ab\x00\x00\x00c" + far
	)
	if got, err := Module([]byte(header+apart+custom), false); err != nil || string(got) != header+together+custom {
		t.Fatalf("got %q, %v", got, err)
	}
	if _, err := Module([]byte(header+apart[:9]), false); err == nil {
		t.Fatal("a module that is cut off passes")
	}
}

func TestAPolishedProgramDoesWhatTheNativeOneDoes(t *testing.T) {
	run := func(env []string, command ...string) string {
		t.Helper()
		c := exec.Command(command[0], command[1:]...)
		c.Env = env
		output, err := c.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", command, err, output)
		}
		return strings.TrimSpace(string(output))
	}
	path := filepath.Join(t.TempDir(), "ways.wasm")
	run(append(os.Environ(), "GOOS=js", "GOARCH=wasm"), "go", "build", "-o", path, "./testdata/ways")
	rough, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	polished, err := Module(rough, false)
	if err == nil {
		err = os.WriteFile(path, polished, 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	// This is how the compiler's jumps end.
	if before, after := strings.Count(string(rough), "\x21\x00\x0c"), strings.Count(string(polished), "\x21\x00\x0c"); 4*after > before {
		t.Errorf("%d of %d jumps still set the counter", after, before)
	}
	runner := filepath.Join(run(nil, "go", "env", "GOROOT"), "lib", "wasm", "wasm_exec_node.js")
	if got, want := run([]string{"PATH=" + os.Getenv("PATH")}, "node", runner, path), run(nil, "go", "run", "./testdata/ways"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
