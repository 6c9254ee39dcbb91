package config

import (
	"regexp"
	"strings"

	"tickmarch/platform"
)

var keyLabels = labelKeys()

func labelKeys() (labels [256]string) {
	wordStart := regexp.MustCompile(`([a-z])([A-Z0-9])`)
	for key := range labels {
		labels[key] = wordStart.ReplaceAllString(platform.Key(key).String(), "$1 $2")
	}
	for _, arrow := range [...]platform.Key{platform.KeyUp, platform.KeyDown, platform.KeyLeft, platform.KeyRight} {
		labels[arrow] += " arrow"
	}
	labels[platform.KeyEscape] = "Esc"
	labels[platform.LeftButton.Key()] = "Left click"
	labels[platform.MiddleButton.Key()] = "Middle click"
	labels[platform.RightButton.Key()] = "Right click"
	return labels
}

// KeyLabel names a key or a mouse button in a player's words. The settings file takes that name too.
func KeyLabel(key platform.Key) string { return keyLabels[key] }

var keyAliases = map[string]platform.Key{
	"return": platform.KeyEnter,
	"`":      platform.KeyBacktick, "-": platform.KeyMinus, "=": platform.KeyEquals,
	",": platform.KeyComma, ".": platform.KeyPeriod, "/": platform.KeySlash, ";": platform.KeySemicolon,
}

var keyWordAliases = strings.NewReplacer(
	"numpad", "keypad", "leftmouse", "mouseleft", "middlemouse", "mousemiddle", "rightmouse", "mouseright",
)

func keyNamed(name string) (platform.Key, bool) {
	if key, ok := keyAliases[strings.ToLower(name)]; ok {
		return key, true
	}
	for key, label := range keyLabels {
		if label != "" && strings.EqualFold(label, name) {
			return platform.Key(key), true
		}
	}
	return platform.KeyNamed(keyWordAliases.Replace(strings.ToLower(strings.ReplaceAll(name, " ", ""))))
}
