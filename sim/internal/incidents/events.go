package incidents

import (
	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/decision"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/marks"
	"tickmarch/sim/internal/travel"
	"tickmarch/sim/internal/works"
)

type (
	stake = decision.Stake
	mark  = marks.Mark
)

// An event's figures suit the purse of its days. What it does to the host is over before the host can come.
var events = [...]Row{
	{
		Word: "hound", Title: "A hound in a snare", Setting: Road, Days: [2]int{3, 45},
		Omen: "Carters talk of a grey hound that has haunted the road since its master died.",
		Scene: "A wolfhound lies in a snare, too proud to whine. The poacher is already coming up the road, " +
			"and shouts that the hide is his, and that his brothers are bandits.",
		Answers: []Answer{
			{"leave", "Leave it to him", Outcome{
				Told: "You left the hound to the poacher, and did not look back.",
			}, Sequel{
				Days: 12, Name: "The poacher's thanks",
				Then: Outcome{
					Gain: stake{Granary: 3}, Told: "The poacher has left smoked meat at home. Nobody asks what.",
				},
			}},
			{"buy", "Buy the hound", Outcome{
				Price: stake{Coin: 600}, Gain: stake{Mark: mark{Kind: marks.Watchdog}},
				Told:   "You bought the hound. It sleeps under the cart with one eye open.",
				Legacy: "A grey hound still sleeps under your cart.",
			}, Sequel{}},
			{"free", "Cut the wire, and let him shout", Outcome{
				Price: stake{Mark: mark{Kind: marks.Feud, Days: 5}}, Gain: stake{Mark: mark{Kind: marks.Watchdog}},
				Told:   "You freed the hound, and it followed you. The poacher ran to tell his brothers.",
				Legacy: "The hound that you stole from a snare never left your heel.",
			}, Sequel{}},
		},
	},
	{
		Word: "lender", Title: "The widow's strongbox", Setting: Market, Days: [2]int{3, 20},
		Omen: "A rich widow goes from market to market, looking for a carter to lend to.",
		Scene: "\"You have a cart, a starving town and an honest face,\" says the widow. \"I can use all three.\" " +
			"She opens the box just far enough for you to see the silver.",
		Answers: []Answer{
			{"refuse", "Keep out of debt", Outcome{Told: "You refused the widow's silver. She seemed pleased."}, Sequel{
				Days: 14, Name: "The widow passes through home",
				Then: Outcome{Gain: stake{Granary: 4}, Told: "The widow sent grain home, \"for the one who said no\"."},
			}},
			{"borrow", "Borrow against your name", Outcome{
				Gain: stake{Coin: 2500}, Told: "You borrowed the widow's silver, and signed.",
			}, Sequel{
				Days: 18, Name: "The widow's loan is due",
				Then: Outcome{
					Price: stake{Coin: 3500}, Told: "The widow's clerk found you, and counted every coin twice.",
					Legacy: "The widow tells everyone that it was her silver which started you off.",
				},
			}},
			{"pledge", "Pledge home's grain", Outcome{
				Gain: stake{Coin: 4000}, Told: "You pledged the town's grain for silver, and did not tell the town.",
			}, Sequel{
				Days: 14, Name: "The widow's wagons come",
				Then: Outcome{
					Price: stake{Granary: 56}, Told: "The widow's wagons came to the granary, while the town watched.",
					Legacy: "Some have not forgiven you for pawning their bread in spring.",
				},
			}},
		},
	},
	{
		Word: "archer", Title: "A bow behind the bar", Setting: Inn, Days: [2]int{3, 55},
		Omen: "The best archer in the land is said to be washing pots at an inn.",
		Scene: "A fine yew bow hangs over the barrels, against a bill for eleven weeks. Its owner is scrubbing pots, " +
			"and pins a rat to the far wall with a thrown fork.",
		Answers: []Answer{
			{"leave", "Finish your breakfast", Outcome{Told: "You left the archer to the pots."}, Sequel{}},
			{"hire", "Pay the bill, and take the archer along", Outcome{
				Price: stake{Coin: 500}, Gain: stake{Hireling: below.Fighter{Kind: below.Archer, Level: 3}},
				Told:   "You redeemed the yew bow, and its owner came with it.",
				Legacy: "At one inn they still show the fork in the wall.",
			}, Sequel{}},
			{"send", "Pay it, for lessons at home", Outcome{
				Price: stake{Coin: 900}, Told: "You sent the archer to teach home's young people.",
			}, Sequel{
				Days: 20, Name: "The archery lessons end",
				Then: Outcome{
					Gain: stake{Defenders: 5}, Told: "Five of the archer's pupils can hit a barn, and then a hat.",
					Legacy: "Every child at home now owns a bow, and no weathercock is safe.",
				},
			}},
		},
	},
	{
		Word: "barley", Title: "Black barley", Setting: Market, Days: [2]int{8, 40},
		Omen: "A pedlar is going round the markets with a seed that no blight can touch, he says.",
		Scene: "The grains are as black as soot. \"It grew on a gallows hill,\" says the pedlar, \"and it fears " +
			"nothing. It only likes a bit of cleared ground.\" The market's warden is looking for him.",
		Answers: []Answer{
			{"pass", "Walk on", Outcome{Told: "You left the black barley to other fools."}, Sequel{}},
			{"sow", "Buy it, and have it sown at home", Outcome{
				Price: stake{Coin: 1500}, Told: "You sent a bag of black barley home to be sown.",
			}, Sequel{
				Days: 40, Name: "The black barley ripens", Needs: Need{works.Fields, "a cleared field"},
				Then: Outcome{
					Gain: stake{Granary: 60}, Told: "The black barley stands shoulder high in the new field.",
					Legacy: "Home's bread is black now, and people come from far off to try it.",
				},
				Else: Outcome{
					Gain: stake{Granary: 12}, Told: "The black barley came up thinly, in gardens and ditches.",
				},
			}},
			{"denounce", "Call the warden", Outcome{
				Gain: stake{Coin: 700}, Told: "You gave the pedlar up for the reward. He cursed your granary.",
			}, Sequel{
				Days: 20, Name: "The pedlar leaves gaol", Odds: 50,
				Then: Outcome{Told: "The pedlar is out of gaol, and has gone to try another country."},
				Else: Outcome{
					Price: stake{Granary: 14}, Told: "Somebody let a sack of live rats loose in the granary.",
					Legacy: "Home's cats are fat, thanks to a pedlar with a grudge.",
				},
			}},
		},
	},
	{
		Word: "pigeons", Title: "Twelve pigeons", Setting: Home, Days: [2]int{3, 60},
		Omen: "A letter from home: a girl is hiding something in the bell tower, and wants to see you.",
		Scene: "She has raised twelve pigeons that find their way back from anywhere. The cook has found them too, " +
			"and stands at the foot of the ladder with a pot.",
		Answers: []Answer{
			{"pot", "The town is hungry", Outcome{
				Gain: stake{Granary: 1}, Told: "There was pigeon pie. One girl would not eat it.",
				Legacy: "The girl who kept pigeons still crosses the street when she sees you.",
			}, Sequel{}},
			{"loft", "Build her a loft, and pay for letters", Outcome{
				Price: stake{Coin: 900}, Gain: stake{Mark: mark{Kind: marks.Pigeons}},
				Told:   "The pigeons have a loft, and bring you the prices from miles around.",
				Legacy: "The girl in the bell tower has forty pigeons now, and charges by the word.",
			}, Sequel{}},
		},
	},
	{
		Word: "wheelwright", Title: "The wheelwright's wheel", Setting: Road, Days: [2]int{12, 80},
		Omen: "A famous wheelwright is on the road, in a wagon that he boasts cannot break.",
		Scene: "The wagon is in the ditch, on three wheels. \"Tell nobody,\" says the wheelwright from under it. " +
			"Then he sees your cart, and winces. \"Who made those?\"",
		Answers: []Answer{
			{"pass", "Drive on, and tell everybody", Outcome{
				Told: "You left the wheelwright in his ditch. The story goes down well at inns.",
			}, Sequel{}},
			{"heave", "Put your shoulder to it", Outcome{
				Price: stake{Stamina: 40 * travel.Point}, Gain: stake{Mark: mark{Kind: marks.Swift, Days: 20}},
				Told: "You heaved the wagon out, and the wheelwright trued your wheels for it.",
			}, Sequel{}},
			{"order", "Buy his three good wheels", Outcome{
				Price: stake{Coin: 3000}, Gain: stake{Mark: mark{Kind: marks.Swift}},
				Told:   "Your cart has iron-shod wheels, and a spare. It runs like water.",
				Legacy: "Your cart's wheels outlasted the year, just as their maker said.",
			}, Sequel{}},
		},
	},
	{
		Word: "ship", Title: "A share in a ship", Setting: Inn, Days: [2]int{24, 84},
		Omen: "A captain is going from inn to inn, in search of someone to pay for her cargo.",
		Scene: "The captain draws the voyage on the table in spilt beer. \"Out with wool, and back with whatever " +
			"you like. She hardly leaks.\" Her mate coughs.",
		Answers: []Answer{
			{"decline", "Stay on dry land", Outcome{
				Told: "You wished the captain luck, and kept your purse.",
			}, Sequel{}},
			{"pepper", "Send her far, for pepper", Outcome{
				Price: stake{Coin: 3000}, Told: "You own a share in a ship that hardly leaks, bound for pepper.",
			}, Sequel{
				Days: 22, Name: "The pepper ship is due", Odds: 55,
				Then: Outcome{
					Gain: stake{Coin: 8000}, Told: "The ship is in! The captain's runner brings your share, sneezing.",
					Legacy: "A captain has named her new ship after you. It hardly leaks.",
				},
				Else: Outcome{
					Told:   "The ship went down off the cape. The captain swam ashore, and has a new plan.",
					Legacy: "Somewhere off the cape, the fish are well peppered at your expense.",
				},
			}},
			{"grain", "Send her along the coast, for grain", Outcome{
				Price: stake{Coin: 3000}, Told: "You own a share in a ship that hardly leaks, bound for grain.",
			}, Sequel{
				Days: 16, Name: "The grain ship is due", Odds: 85,
				Then: Outcome{
					Gain: stake{Granary: 45}, Told: "Wagons from the coast have brought the ship's grain home.",
					Legacy: "For a week the town ate bread that tasted of tar, and was glad of it.",
				},
				Else: Outcome{
					Gain: stake{Granary: 10}, Told: "The ship leaked. Most of your grain came in as porridge.",
				},
			}},
		},
	},
	{
		Word: "thief", Title: "The boy in the granary", Setting: Home, Days: [2]int{20, 96},
		Omen: "A letter from home: sacks are going missing, and the lock has not been touched.",
		Scene: "They caught him halfway through a gap in the eaves. He is ten, and has five sisters. " +
			"The town wants an example, and waits for you to say what kind.",
		Answers: []Answer{
			{"pardon", "Let him go", Outcome{
				Told: "You let the boy go. Others took note of the gap in the eaves.",
			}, Sequel{
				Days: 10, Name: "The granary is counted", Odds: 40,
				Then: Outcome{Told: "The count is right. It seems that shame has stopped the gap."},
				Else: Outcome{
					Price: stake{Granary: 20}, Told: "The count is short. Half the town has been in the eaves.",
				},
			}},
			{"banish", "Put the family out of the gate", Outcome{
				Price: stake{People: 7}, Gain: stake{Granary: 18},
				Told:   "The boy's family left at dusk. What he took was under their floor.",
				Legacy: "One house by the gate stands empty, and nobody speaks of it.",
			}, Sequel{}},
			{"hire", "Pay him to find every other gap", Outcome{
				Price: stake{Coin: 1500}, Told: "You made the thief the granary's keeper, with a wage.",
			}, Sequel{
				Days: 10, Name: "The young keeper reports",
				Then: Outcome{
					Gain:   stake{Granary: 24},
					Told:   "The boy found nine gaps, and a false wall with old grain behind it.",
					Legacy: "The granary's keeper is eleven now, and nothing gets past him.",
				},
			}},
		},
	},
	{
		Word: "wedding", Title: "A wedding in a lean year", Setting: Home, Days: [2]int{30, 86},
		Omen: "The cooper's daughter will marry a hill chief's son at home. She has no cloth for a dress.",
		Scene: "The groom's people have come down from the hills, forty of them, all armed and all hungry. " +
			"They judge a town by its table, and a bride by her dress.",
		Answers: []Answer{
			{"plain", "A blessing, and thin soup", Outcome{
				Told: "The wedding was short. The hill folk left early.",
			}, Sequel{
				Days: 8, Name: "The bride leaves for the hills",
				Then: Outcome{
					Price: stake{People: 3}, Told: "The bride has gone to the hills, and her parents with her.",
				},
			}},
			{"feast", "Open the granary for a feast", Outcome{
				Price: stake{Granary: 30},
				Told:  "The feast lasted three days. The hill chief wept, and called you cousin.",
			}, Sequel{
				Days: 16, Name: "The hill cousins come",
				Then: Outcome{
					Gain: stake{Defenders: 10}, Told: "Ten of the groom's cousins have come to stand on your walls.",
					Legacy: "The hill cousins came for a wedding, and show no sign of leaving.",
				},
			}},
			{"dress", "Dress the bride like a queen", Outcome{
				Price: stake{Goods: goods.Load{goods.Cloth: 6}},
				Told:  "The bride wore six bolts of cloth. The hill chief went home to think about a gift.",
			}, Sequel{
				Days: 16, Name: "The hill chief's gift comes",
				Then: Outcome{
					Gain:   stake{Granary: 25, Defenders: 3},
					Told:   "Not to be outdone, the chief sent oats and three nephews.",
					Legacy: "The cooper's daughter is expecting, and the dress has become nine shirts.",
				},
			}},
		},
	},
	{
		Word: "deserters", Title: "Six men with no banner", Setting: Road, Days: [2]int{42, 94},
		Omen: "Men have run from the warlord's camp, and are begging along the roads.",
		Scene: "They have cut the badges off their coats, and are eating nettles. \"We were promised meat,\" " +
			"says the eldest. \"Half the camp would walk, if they knew of anything better.\"",
		Answers: []Answer{
			{"pass", "Keep a hand on your sword, and pass", Outcome{
				Told: "You left the deserters to their nettles.",
			}, Sequel{
				Days: 8, Name: "The deserters' nettles run out",
				Then: Outcome{Price: stake{Host: 6}, Told: "The six deserters have crawled back to the warlord."},
			}},
			{"enlist", "Send them to join home's watch", Outcome{
				Price: stake{Coin: 1200}, Told: "You sent six deserters home, with a letter and their first pay.",
			}, Sequel{
				Days: 10, Name: "The deserters show their worth", Odds: 70,
				Then: Outcome{
					Gain:   stake{Defenders: 6},
					Told:   "The deserters stand their watches, and know all the host's tricks.",
					Legacy: "Six men who once served the warlord now grow beans inside your walls.",
				},
				Else: Outcome{
					Price:  stake{Granary: 20, Host: 6},
					Told:   "The deserters were spies. They left by night, with a wagon.",
					Legacy: "The watch still blushes to hear of the six spies.",
				},
			}},
			{"bribe", "Send them back with full purses, to talk", Outcome{
				Price: stake{Coin: 2800}, Told: "Six men went back to the warlord's camp, jingling.",
			}, Sequel{
				Days: 10, Name: "Silver talks in the camp",
				Then: Outcome{
					Gain: stake{Host: 14}, Told: "The warlord's men saw what a carter pays, and many have walked.",
					Legacy: "Your silver emptied more of the warlord's tents than some swords did.",
				},
			}},
		},
	},
	{
		Word: "purser", Title: "The warlord's purser", Setting: Inn, Days: [2]int{66, 96},
		Omen: "A soft-spoken man with a wolf's badge has been asking for you at the inns.",
		Scene: "He has paid for your breakfast. \"I count things for the warlord,\" he says. \"I would pay well " +
			"to know how many spears you have. Or I could be paid, and count our own boots wrongly.\"",
		Answers: []Answer{
			{"refuse", "Pay for your own breakfast", Outcome{
				Told: "You sent the purser off. He wrote something down.",
			}, Sequel{
				Days: 4, Name: "The purser makes his report",
				Then: Outcome{
					Price: stake{Mark: mark{Kind: marks.Feud, Days: 4}},
					Told:  "The warlord has put a price on your cart.",
				},
			}},
			{"bribe", "Have him lose the boots", Outcome{
				Price: stake{Coin: 3500}, Told: "The purser took your silver, and ordered three hundred left boots.",
			}, Sequel{
				Days: 6, Name: "The host's boots arrive",
				Then: Outcome{
					Gain: stake{Host: 8, Delay: 3}, Told: "The host has only left boots. It will be late, and smaller.",
					Legacy: "Left boots are cheap in these parts, and will be for years.",
				},
			}},
			{"sell", "Sell him the count", Outcome{
				Gain: stake{Coin: 4500, Mark: mark{Kind: marks.SafeConduct, Days: 12}},
				Told: "You told the purser what home has. He gave you silver, and a token for the road.",
			}, Sequel{
				Days: 6, Name: "The warlord reads your count",
				Then: Outcome{
					Price: stake{Host: 18}, Told: "Knowing what home has, the warlord has hired more men.",
					Legacy: "Nobody at home knows how the warlord learned so much. You hope that it stays so.",
				},
			}},
		},
	},
	{
		Word: "spears", Title: "A wagon of spears", Setting: Market, Days: [2]int{50, 94},
		Omen: "An armourer is crossing the markets with a wagon of spears for the warlord.",
		Scene: "\"I only make them,\" says the armourer. \"They are ordered, but not paid for.\" He lowers his " +
			"voice. \"And they are not tempered yet. A man could get that wrong.\"",
		Answers: []Answer{
			{"pass", "It is not your business", Outcome{
				Told: "You watched the warlord's spears roll out of town.",
			}, Sequel{
				Days: 10, Name: "The spears reach the warlord",
				Then: Outcome{Price: stake{Host: 8}, Told: "The warlord has new spears, and has found hands for them."},
			}},
			{"outbid", "Buy the wagon for home", Outcome{
				Price: stake{Coin: 4000}, Told: "You bought the warlord's spears from under his nose.",
			}, Sequel{
				Days: 6, Name: "The spears reach home",
				Then: Outcome{
					Gain: stake{Defenders: 10}, Told: "The spears are home, and ten more of the town stand guard.",
					Legacy: "The warlord's own spears hold up home's runner beans.",
				},
			}},
			{"spoil", "Pay him to get it wrong", Outcome{
				Price: stake{Coin: 1500}, Told: "The armourer winked, and let his forge go cool.",
			}, Sequel{
				Days: 10, Name: "The soft spears are delivered", Odds: 65,
				Then: Outcome{
					Gain: stake{Host: 14}, Told: "The new spears bent at drill. Those who held them have gone home.",
					Legacy: "\"As straight as a warlord's spear\" has become a saying.",
				},
				Else: Outcome{
					Price: stake{Host: 8, Mark: mark{Kind: marks.Feud, Days: 6}},
					Told:  "They tried a spear first. The armourer has made good ones, and named you.",
				},
			}},
		},
	},
	{
		Word: "runaway", Title: "The chief's son", Setting: Road, Days: [2]int{40, 90},
		Omen: "A bandit chief's small son has run away. His father and the lord both seek him on the roads.",
		Scene: "A boy sits on a milestone with a swollen ankle and a ring too big for him. \"My father will " +
			"have your ears,\" he says, and bursts into tears.",
		Answers: []Answer{
			{"leave", "Leave him some water", Outcome{Told: "You left the chief's son on his milestone."}, Sequel{}},
			{"carry", "Carry him to his father's pickets", Outcome{
				Price: stake{Stamina: 50 * travel.Point}, Gain: stake{Mark: mark{Kind: marks.SafeConduct, Days: 10}},
				Told: "You carried the boy home on your back. His father gave you the ring.",
			}, Sequel{
				Days: 14, Name: "A chief thinks it over",
				Then: Outcome{
					Gain:   stake{Host: 7},
					Told:   "One chief will not march on the town of the carter who brought his son.",
					Legacy: "Each month a brace of hares is left at your door, with no name.",
				},
			}},
			{"sell", "Hand him to the lord's men", Outcome{
				Price: stake{Mark: mark{Kind: marks.Feud, Days: 8}}, Gain: stake{Coin: 4500},
				Told: "The lord has a hostage, and you have the reward.",
			}, Sequel{
				Days: 14, Name: "A chief calls in his kin",
				Then: Outcome{
					Price: stake{Host: 7}, Told: "The boy's father has brought all his kin to the warlord.",
					Legacy: "A boy is growing up in the lord's tower, and he remembers your face.",
				},
			}},
		},
	},
	{
		Word: "scouts", Title: "Fires on the ridge", Setting: Home, Days: [2]int{60, 96},
		Omen: "A letter from home: there are fires on the ridge at night. The weaver asks for cloth.",
		Scene: "The warlord's scouts sit up there and count chimneys. They will try the town before they leave. " +
			"The weaver has an idea about straw men and a great many banners.",
		Answers: []Answer{
			{"wait", "Let them try", Outcome{Told: "You told the town to bar its doors, and wait."}, Sequel{
				Days: 8, Name: "The scouts try the town", Needs: Need{works.Walls, "walls"},
				Then: Outcome{
					Gain: stake{Host: 5}, Told: "The scouts came by night, and found out what walls are for.",
					Legacy: "A scout's helmet is still stuck on the wall, where he left it.",
				},
				Else: Outcome{
					Price:  stake{Granary: 25, People: 4},
					Told:   "The scouts rode through the open streets, with torches.",
					Legacy: "Four graves date from the night when the scouts rode in.",
				},
			}},
			{"hunt", "Hire foresters to hunt them", Outcome{
				Price: stake{Coin: 2500}, Told: "The foresters took your coin, and went up the ridge without a sound.",
			}, Sequel{
				Days: 4, Name: "The foresters come down",
				Then: Outcome{Gain: stake{Host: 9}, Told: "There are no more fires on the ridge."},
			}},
			{"bluff", "Raise an army of straw", Outcome{
				Price: stake{Goods: goods.Load{goods.Cloth: 8}},
				Told:  "Two hundred straw men guard home, in good coats.",
			}, Sequel{
				Days: 8, Name: "The scouts report", Odds: 75,
				Then: Outcome{
					Gain: stake{Host: 18}, Told: "The scouts told of a great garrison. Some of the host did not wait.",
					Legacy: "One straw man was kept, and has a seat on the council.",
				},
				Else: Outcome{
					Price: stake{Granary: 25}, Told: "A goat ate a sentry in full view. The scouts raided that night.",
				},
			}},
		},
	},
	{
		Word: "ballad", Title: "A ballad to order", Setting: Inn, Days: [2]int{72, 98},
		Omen: "A ballad-maker is touring the inns. What she sings on Monday, the land sings by Friday.",
		Scene: "She has a tune that nobody can get out of their head, and no words yet. \"It could be about a " +
			"brave little town,\" she says, \"or about a warlord and a goose. He has made an offer too.\"",
		Answers: []Answer{
			{"decline", "You have no ear for music", Outcome{Told: "You bought no ballad. Somebody else did."}, Sequel{
				Days: 6, Name: "The new ballad gets about",
				Then: Outcome{
					Price: stake{Host: 5}, Told: "Farm boys are singing of the warlord, and running off to join.",
				},
			}},
			{"town", "The brave little town", Outcome{
				Price: stake{Coin: 2600}, Told: "You paid for nine verses about home. Two of them are true.",
			}, Sequel{
				Days: 6, Name: "The ballad of home gets about",
				Then: Outcome{
					Gain: stake{Defenders: 7}, Told: "Volunteers have come to the gate, humming.",
					Legacy: "In the ballad you are seven feet tall. Visitors are disappointed.",
				},
			}},
			{"goose", "The warlord and the goose", Outcome{
				Price: stake{Coin: 1600}, Told: "You paid for the one about the goose. It is very rude.",
			}, Sequel{
				Days: 6, Name: "The goose song gets about", Odds: 65,
				Then: Outcome{
					Gain: stake{Host: 16}, Told: "Men honk when the warlord passes, and many have left for shame.",
					Legacy: "The song of the goose will outlive everyone who is in it.",
				},
				Else: Outcome{
					Price: stake{Mark: mark{Kind: marks.Feud, Days: 8}},
					Told:  "The warlord has heard the song, and has learned who paid for it.",
				},
			}},
		},
	},
	{
		Word: "wagons", Title: "Wagons in the snow", Setting: Road, Days: [2]int{97, 112},
		Omen: "A grain merchant set out just before the snow, and has not arrived.",
		Scene: "Three wagons are in a drift up to their axles, and the drivers have gone off with the horses. " +
			"The merchant sits on top, blue with cold. \"Make me an offer,\" he says. \"Any offer.\"",
		Answers: []Answer{
			{"pass", "Point him to the nearest inn", Outcome{
				Told: "You left three wagons of grain to the crows.",
			}, Sequel{}},
			{"dig", "Dig him out, for a wagon", Outcome{
				Price: stake{Stamina: 60 * travel.Point}, Told: "You dug until your hands bled. One wagon is yours.",
			}, Sequel{
				Days: 4, Name: "The merchant's wagon comes",
				Then: Outcome{
					Gain: stake{Granary: 20}, Told: "The merchant kept his word, and brought a wagon home himself.",
					Legacy: "A merchant with eight toes drinks your health every winter.",
				},
			}},
			{"buy", "Buy all three, and send for oxen", Outcome{
				Price: stake{Coin: 4500}, Told: "You bought three wagons of grain in a snowdrift.",
			}, Sequel{
				Days: 4, Name: "The oxen bring the wagons",
				Then: Outcome{
					Gain: stake{Granary: 60}, Told: "Oxen have dragged three wagons of grain in at the gate.",
					Legacy: "People still talk of the three wagons that came out of the snow.",
				},
			}},
		},
	},
}
