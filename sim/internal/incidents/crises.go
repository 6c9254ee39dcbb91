package incidents

import (
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/marks"
	"tickmarch/sim/internal/works"
)

// The first answer to a crisis only puts it off, and is what happens if no other is given by the date.
var crises = [...]Row{
	{
		Word: "refugees", Title: "Refugees", Setting: Home, Days: [2]int{56, 80},
		Omen: "A burnt village is walking towards home, with its children and its pots.",
		Scene: "Forty people have lost their village to raiders, and have heard that your town is fed. " +
			"They will come starving, and will eat every day until spring.",
		Answers: []Answer{
			{"wait", "Let them come", Outcome{}, Sequel{
				Name: "The refugees arrive",
				Then: Outcome{
					Price: stake{Granary: 70}, Gain: stake{People: 40},
					Told:   "The refugees have come, and have had their first meals in weeks.",
					Legacy: "The people of the burnt village have a street of their own now.",
				},
			}},
			{"bar", "Bar the gate", Outcome{Told: "You gave the order to turn the refugees away."}, Sequel{
				Name: "The refugees are turned away",
				Then: Outcome{
					Price: stake{Host: 30}, Told: "The refugees were turned away. The warlord took them in.",
					Legacy: "Nobody likes to remember the day when the gate was barred.",
				},
			}},
			{"settle", "Buy them land elsewhere", Outcome{
				Price: stake{Coin: 7000}, Told: "You bought the refugees a valley, and seed for it.",
			}, Sequel{
				Name: "The refugees reach their land",
				Then: Outcome{
					Told:   "The refugees have reached their valley, and are cutting timber.",
					Legacy: "There is a new village in the hills, and it bears your name.",
				},
			}},
			{"arm", "Take them in, and arm the young", Outcome{
				Price: stake{Goods: goods.Load{goods.Iron: 12}},
				Told:  "The smith is making spearheads for the refugees.",
			}, Sequel{
				Name: "The refugees arrive",
				Then: Outcome{
					Price: stake{Granary: 70}, Gain: stake{People: 40, Defenders: 14},
					Told:   "The refugees have come. Their young people asked for the spears before the soup.",
					Legacy: "Those who had lost one home did not mean to lose another, and stood on your walls.",
				},
			}},
		},
	},
	{
		Word: "rot", Title: "Rot in the granary", Setting: Home, Days: [2]int{76, 92},
		Omen: "There is a sweet smell in the granary, and grey fur on the lowest sacks.",
		Scene: "The rot has begun at the bottom, and is climbing. Salt between the layers would stop it. " +
			"So would dry walls, or many hands to turn the sacks day and night.",
		Answers: []Answer{
			{"wait", "Trust to the granary", Outcome{}, Sequel{
				Name: "The rot takes hold", Needs: Need{works.Granary, "a dry granary"},
				Then: Outcome{
					Price: stake{GranaryPercent: 10}, Told: "The rot got no further than the floor of the dry granary.",
					Legacy: "The dry granary paid for itself in the week of the rot.",
				},
				Else: Outcome{
					Price: stake{GranaryPercent: 50}, Told: "The rot went through the old barn. They burned the sacks.",
					Legacy: "The smell of the rotten grain hung over the town for weeks.",
				},
			}},
			{"turn", "Hire hands to turn the sacks", Outcome{
				Price: stake{Coin: 4500}, Told: "Hired hands are turning the sacks, day and night.",
			}, Sequel{
				Name: "The rot takes hold",
				Then: Outcome{
					Price:  stake{GranaryPercent: 10},
					Told:   "The turning worked, and the rot took only the lowest sacks.",
					Legacy: "Hired hands turned every sack in the granary, and beat the rot.",
				},
			}},
			{"salt", "Lay salt between the sacks", Outcome{
				Price: stake{Goods: goods.Load{goods.Salt: 20}}, Told: "The granary is as white as a salt pan.",
			}, Sequel{
				Name: "The rot meets the salt",
				Then: Outcome{
					Told:   "The rot has died in the salt, and no sack is lost.",
					Legacy: "Salt stopped the rot, and everybody was thirsty until spring.",
				},
			}},
		},
	},
	{
		Word: "levy", Title: "The lord's levy", Setting: Home, Days: [2]int{58, 88},
		Omen: "The lord has a war of his own, and his herald has nailed a list to home's gate.",
		Scene: "The lord wants men, and his sergeant will take every one who looks drilled. " +
			"The herald lets it be known that silver would do, and that the army is very short of iron.",
		Answers: []Answer{
			{"wait", "Let the sergeant come", Outcome{}, Sequel{
				Name: "The lord's sergeant comes", Needs: Need{works.Militia, "a militia"},
				Then: Outcome{
					Price: stake{Defenders: 24, People: 8}, Told: "The sergeant marched the best of the militia away.",
					Legacy: "The militia whom you armed are fighting the lord's war, far away.",
				},
				Else: Outcome{
					Price:  stake{Defenders: 10, People: 16},
					Told:   "The sergeant took a third of the watch, and farm boys.",
					Legacy: "Mothers still watch the road for the boys whom the levy took.",
				},
			}},
			{"pay", "Buy the town off the list", Outcome{
				Price: stake{Coin: 7000}, Told: "You paid the herald, and he took his list down.",
			}, Sequel{
				Name: "The lord's sergeant passes by",
				Then: Outcome{
					Told:   "The sergeant marched past home with other towns' sons.",
					Legacy: "Your silver kept home's sons out of the lord's war.",
				},
			}},
			{"iron", "Send iron in their place", Outcome{
				Price: stake{Goods: goods.Load{goods.Iron: 22}}, Told: "You left iron for the lord's smiths.",
			}, Sequel{
				Name: "The lord's sergeant comes for iron",
				Then: Outcome{
					Gain:   stake{Host: 8},
					Told:   "The lord took the iron, and hanged some of the warlord's men as thanks.",
					Legacy: "The lord remembers your iron, and has nearly learned your name.",
				},
			}},
		},
	},
	{
		Word: "flood", Title: "The roads are closing", Setting: Home, Days: [2]int{38, 64},
		Omen: "The old dam above home is weeping. When it goes, every road in will be under water.",
		Scene: "The dam will not last, and the low ground round home will be a swamp that no cart can hurry " +
			"through. Lay in grain before then, or keep a road open.",
		Answers: []Answer{
			{"wait", "Wade, when it comes", Outcome{}, Sequel{
				Name: "The roads home flood",
				Then: Outcome{
					Price:  stake{Mark: mark{Kind: marks.Flood, Days: 20}},
					Told:   "The dam has gone, and the roads home are under water.",
					Legacy: "A line on the gatepost shows how high the flood stood.",
				},
			}},
			{"drain", "Pay diggers to cut a drain", Outcome{
				Price: stake{Coin: 3000}, Told: "Diggers are cutting a drain below the dam.",
			}, Sequel{
				Name: "The roads home flood",
				Then: Outcome{
					Price:  stake{Mark: mark{Kind: marks.Flood, Days: 4}},
					Told:   "The dam has gone, but the drain is already drawing the water off.",
					Legacy: "Children fish in the drain that you had dug against the flood.",
				},
			}},
			{"causeway", "Build a causeway", Outcome{
				Price: stake{Goods: goods.Load{goods.Timber: 25}}, Told: "The town is laying logs along its roads.",
			}, Sequel{
				Name: "The flood meets the causeway",
				Then: Outcome{
					Told:   "The dam has gone, and carts roll dry over your causeway.",
					Legacy: "Every cart that comes to town rattles over your causeway.",
				},
			}},
		},
	},
	{
		Word: "fever", Title: "Fever", Setting: Home, Days: [2]int{46, 88},
		Omen: "A spotted fever is moving from town to town, and home lies in its way.",
		Scene: "It goes where people sleep close, and a barracks is the closest of all. " +
			"Clean linen holds it back. So does a physician, at a physician's price.",
		Answers: []Answer{
			{"wait", "Pray", Outcome{}, Sequel{
				Name: "The fever reaches home", Needs: Need{works.Militia, "a militia"},
				Then: Outcome{
					Price:  stake{People: 20, Defenders: 20},
					Told:   "The fever went through the barracks, and then the town.",
					Legacy: "The fever's graves are in two rows, and one row is the militia's.",
				},
				Else: Outcome{
					Price: stake{People: 20, Defenders: 6}, Told: "The fever has been, and the bell has not stopped.",
					Legacy: "Twenty names are read out each year, on the day of the fever.",
				},
			}},
			{"physician", "Send for a physician", Outcome{
				Price: stake{Coin: 5500}, Told: "A physician is on his way home, with a beak full of herbs.",
			}, Sequel{
				Name: "The fever reaches home",
				Then: Outcome{
					Price: stake{People: 5}, Told: "The fever has been. The physician saved all but a few.",
					Legacy: "The physician who beat the fever left his mask, and the children play in it.",
				},
			}},
			{"linen", "Burn the bedding, and give out new", Outcome{
				Price: stake{Goods: goods.Load{goods.Cloth: 18}}, Told: "Every bed at home has new linen.",
			}, Sequel{
				Name: "The fever reaches home",
				Then: Outcome{
					Price: stake{People: 2}, Told: "The fever found clean beds, and took only the very old.",
					Legacy: "The fever passed over a town of clean beds.",
				},
			}},
		},
	},
	{
		Word: "frost", Title: "An early frost", Setting: Home, Days: [2]int{66, 71},
		Omen: "The geese have left a month early. The old people say that a hard frost is coming.",
		Scene: "The frost will kill what still stands in every field, so grain will be dear all winter. " +
			"It will glaze the roads too. Buy early, and choose what to save.",
		Answers: []Answer{
			{"wait", "Button your coat", Outcome{}, Sequel{
				Name: "The early frost",
				Then: Outcome{
					Price:  stake{HarvestPercent: 60, Mark: mark{Kind: marks.Frost, Days: 10}},
					Told:   "The frost has come. The fields are black, and the roads are glass.",
					Legacy: "It is remembered as the year when the geese left early.",
				},
			}},
			{"reap", "Hire reapers, for a share", Outcome{
				Price: stake{Coin: 4000}, Told: "Your reapers are racing the frost in other people's fields.",
			}, Sequel{
				Name: "The early frost",
				Then: Outcome{
					Price: stake{HarvestPercent: 60, Mark: mark{Kind: marks.Frost, Days: 10}}, Gain: stake{Granary: 60},
					Told:   "The frost has come, an hour after your reapers brought their share home.",
					Legacy: "Your reapers worked by lantern on the night of the early frost.",
				},
			}},
			{"shoe", "Have the smith spike your wheels", Outcome{
				Price: stake{Goods: goods.Load{goods.Iron: 8}}, Told: "Your wheels have spikes for the ice.",
			}, Sequel{
				Name: "The early frost",
				Then: Outcome{
					Price:  stake{HarvestPercent: 60},
					Told:   "The frost has come. The fields are black, but your wheels bite.",
					Legacy: "In the early frost, yours was the only cart on the roads.",
				},
			}},
		},
	},
}
