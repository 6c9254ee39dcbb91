package userfile

import (
	"errors"
	"os"
	"os/user"
	"testing"

	"tickmarch/internal/test/testbed"
)

func atHome(t *testing.T) {
	t.Setenv("HOME", "/home/zoë")
	t.Setenv("USERPROFILE", "/home/zoë")
	t.Setenv("SLOT", "my slot")
	t.Setenv("ODD", "~/$SLOT")
	t.Setenv("EMPTY", "")
}

func TestAPathIsReadAsInAShellAndAPlainNameAsItStands(t *testing.T) {
	atHome(t)
	for typed, want := range map[string]string{
		`~`:                      "/home/zoë",
		`~/a.sav`:                "/home/zoë/a.sav",
		`$HOME/a.sav`:            "/home/zoë/a.sav",
		`${SLOT}2.sav`:           "my slot2.sav",
		`a$EMPTY.sav`:            "a.sav",
		`"~/My Games/$SLOT.sav"`: "/home/zoë/My Games/my slot.sav",
		`“~/a b”`:                "/home/zoë/a b",
		`~/"My Games"/'a b'.sav`: "/home/zoë/My Games/a b.sav",
		`"$HOME"/a`:              "/home/zoë/a",
		`My\ Game\ \(2\).sav`:    "My Game (2).sav",
		`'Bob's game.sav'`:       "Bob's game.sav",
		`'~/$SLOT\ a'`:           `~/$SLOT\ a`,
		`\~/\$SLOT`:              "~/$SLOT",
		`$ODD`:                   "~/$SLOT",
	} {
		if got := unixPaths.expand(typed); got != want {
			t.Errorf("%s is %s, not %s", typed, got, want)
		}
	}
	for _, plain := range []string{
		`cost$NOT_SET.sav`, `${NOT_SET}`, `$5 $ ${.sav`, `%SLOT%`, "caf\xe9$",
		`~a.sav`, `~no such user/a`, `a/~/b~`,
		`Bob's and Ann's.sav`, `the "best" one`, `"open`, `a\b`,
	} {
		if got := unixPaths.expand(plain); got != plain {
			t.Errorf("%s became %s", plain, got)
		}
	}
}

func TestATildeFindsAUsersHomeByName(t *testing.T) {
	me, err := user.Current()
	if err != nil || os.PathSeparator != '/' {
		t.Skip("this user has no name to put in a path")
	}
	if got := ExpandPath("~" + me.Username + "/a"); got != me.HomeDir+"/a" {
		t.Errorf("got %s", got)
	}
}

func TestOnWindowsABackslashSeparatesAndPercentSignsNameAVariable(t *testing.T) {
	atHome(t)
	for typed, want := range map[string]string{
		`%USERPROFILE%\a.sav`:    `/home/zoë\a.sav`,
		`~\a`:                    `/home/zoë\a`,
		`"C:\My Games\%SLOT%"\a`: `C:\My Games\my slot\a`,
		`C:\$SLOT\(1)`:           `C:\my slot\(1)`,
		`\\server\c$\ a`:         `\\server\c$\ a`,
		`100% %NOT_SET%`:         `100% %NOT_SET%`,
	} {
		if got := windowsPaths.expand(typed); got != want {
			t.Errorf("%s is %s, not %s", typed, got, want)
		}
	}
}

func TestAFileOrFolderWithSuchSignsInItsNameIsStillFound(t *testing.T) {
	atHome(t)
	t.Chdir(t.TempDir())
	testbed.Must(t, errors.Join(os.WriteFile("$SLOT.sav", nil, 0o666), os.Mkdir("$SLOT", 0o777)))
	for typed, want := range map[string]string{
		"$SLOT.sav": "$SLOT.sav", "$SLOT/new.sav": "$SLOT/new.sav", "$EMPTY": "$EMPTY",
		"$SLOT.2": "my slot.2", "~/a.png": "/home/zoë/a.png",
	} {
		if got := PreferExisting(typed, ExpandPath(typed)); got != want {
			t.Errorf("%s names %s", typed, got)
		}
	}
}
