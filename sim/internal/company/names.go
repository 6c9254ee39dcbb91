package company

// Name is that of a hireling or a chief. The values are stored in saves, and 0 is nobody's.
type Name uint8

var hirelingNames = [...]string{
	"Aldric", "Berit", "Cenric", "Dagny", "Edda", "Folke", "Gerd", "Hamon", "Ingrid", "Jory", "Ketil", "Lufe",
	"Maud", "Nils", "Odo", "Piers", "Quenby", "Rolf", "Sunniva", "Tam", "Ulla", "Vidar", "Wat", "Yrsa",
	"Ansel", "Brida", "Colm", "Drogo", "Elric", "Frida", "Garth", "Hilde", "Ivo", "Jocosa", "Knut", "Leof",
	"Mabel", "Noll", "Osyth", "Perrin", "Ragna", "Sim", "Thora", "Unwin", "Verity", "Wystan", "Ysolde", "Bram",
}

var chiefNames = [...]string{
	"Red Hob", "Mother Crake", "Gorm One-Ear", "Black Annis", "Long Wulf", "Tib the Knife", "Old Scathe",
	"Grey Sigrun", "Hodge Halfhand", "Mad Ulric", "Nan Nettle", "Crooked Col", "Bald Ketter", "Jack Rime",
	"Sly Emmot", "Thrum the Ox", "Widow Harrow", "Pike Osbert", "Lame Grim", "Meg Cinder", "Sour Drew",
	"Hawise the Tall", "Brock Ironjaw", "Quiet Noll",
}

// ChiefName picks one by any number.
func ChiefName(n uint64) Name { return Name(1 + len(hirelingNames) + int(n%uint64(len(chiefNames)))) }

// String is the name as it is written, or "" for nobody's.
func (n Name) String() string {
	switch i := int(n) - 1; {
	case i < 0 || i >= len(hirelingNames)+len(chiefNames):
		return ""
	case i < len(hirelingNames):
		return hirelingNames[i]
	default:
		return chiefNames[i-len(hirelingNames)]
	}
}
