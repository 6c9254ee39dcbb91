// Package userfile reads paths as people type them, and text files as editors save them.
package userfile

import (
	"cmp"
	"os"
	"os/user"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
)

// pathSyntax is how people write paths on one system. It is looser than a shell's: a space, a lone
// quote and a variable that is not set all stand for themselves, so that any name can be typed plainly.
type pathSyntax struct {
	separators string
	special    *regexp.Regexp // a variable, or an escaped character
}

const dollarVariable = `\$[A-Za-z_]\w*|\$\{[A-Za-z_]\w*\}`

var (
	unixPaths    = pathSyntax{`/`, regexp.MustCompile(dollarVariable + `|\\[ [:punct:]]`)}
	windowsPaths = pathSyntax{`/\`, regexp.MustCompile(dollarVariable + `|%[A-Za-z_][\w()]*%`)}

	// Quotes count only round whole parts of a path, or up to an extension. Others are apostrophes.
	quotedPart = regexp.MustCompile(`^(?:"(.*?)"|“(.*?)”|'(.*?)')([/\\.]|$)`)
)

func localPaths() pathSyntax {
	if runtime.GOOS == "windows" {
		return windowsPaths
	}
	return unixPaths
}

// ExpandPath reads a path that no shell has seen: its quotes, its ~, its variables and its escapes.
func ExpandPath(typed string) string { return localPaths().expand(typed) }

// ExpandHome replaces only a leading ~, which a shell leaves alone in --flag=~/x.
func ExpandHome(path string) string {
	home, rest := localPaths().cutHome(path)
	return home + rest
}

// PreferExisting returns the expanded path, meant. It returns the path as written
// if that names an existing file, or if only its folder exists.
func PreferExisting(written, meant string) string {
	if written == meant {
		return meant
	}
	if info, err := os.Stat(written); err == nil && !info.IsDir() {
		return written
	}
	if folder := filepath.Dir(written); folder != "." && exists(folder) && !exists(filepath.Dir(meant)) {
		return written
	}
	return cmp.Or(meant, written)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func (p pathSyntax) expand(typed string) string {
	if !strings.ContainsAny(typed, `"“'~$%\`) {
		return typed
	}
	var path strings.Builder
	for rest := typed; rest != ""; {
		first := len(rest) == len(typed)
		part, literal, after := p.cutPart(rest)
		rest = after
		if first && !literal {
			home, belowHome := p.cutHome(part)
			path.WriteString(home)
			part = belowHome
		}
		if !literal {
			part = p.special.ReplaceAllStringFunc(part, substitute)
		}
		path.WriteString(part)
	}
	return path.String()
}

// cutPart takes a quoted stretch, or else all up to the next separator and that too.
func (p pathSyntax) cutPart(text string) (part string, literal bool, rest string) {
	if m := quotedPart.FindStringSubmatch(text); m != nil {
		return m[1] + m[2] + m[3], text[0] == '\'', text[len(m[0])-len(m[4]):]
	}
	end := strings.IndexAny(text, p.separators)
	if end < 0 {
		return text, false, ""
	}
	return text[:end+1], false, text[end+1:]
}

// cutHome finds no home unless the path begins with ~ or ~NAME/, and that home is known.
func (p pathSyntax) cutHome(path string) (home, rest string) {
	if !strings.HasPrefix(path, "~") {
		return "", path
	}
	end := strings.IndexAny(path, p.separators)
	switch {
	case path == "~" || end == 1:
		if home, err := os.UserHomeDir(); err == nil {
			return home, path[1:]
		}
	case end > 1:
		if account, err := user.Lookup(path[1:end]); err == nil {
			return account.HomeDir, path[end:]
		}
	}
	return "", path
}

func substitute(special string) string {
	if escaped, is := strings.CutPrefix(special, `\`); is {
		return escaped
	}
	name := strings.Trim(special, "${}%")
	if value, set := os.LookupEnv(name); set {
		return value
	}
	if home, err := os.UserHomeDir(); err == nil && name == "HOME" {
		return home // Windows has it under another name
	}
	return special
}
