# Ways a man falls, offered for each casualty. Nothing here is printed unless somebody takes it.
#
# $man is the casualty, and $other a Grunt who was there and was not hurt. Each line is in the past tense, names $man,
# and says plainly whether he died. A serious wound may be a Grunt's, so none says that he left the squad.
# A line with `in` is offered only where the scene's words have one of that setting's cues. One without suits any
# firefight. `any` needs no enemy at all, and is also offered for a casualty that was entered by hand. `won` and `lost`
# are for any firefight that ended so, and `late` for a man whom the framing has busy until then.

settings:
  mine: mines mined minefield tripwire booby punji
  shells: mortar mortars rocket rockets artillery shell shells shelling barrage
  sniper: sniper snipers marksman
  gun: machine
  water: river stream ford ferry sampan boat canal bridge swim bank
  paddy: paddy paddies dike dikes
  village: village hamlet ville hut huts hootch houses market pagoda thatch villagers
  night: night dark midnight flare flares moon lantern
  wire: sappers sapper perimeter foxhole foxholes overrun bunker
  helicopter: helicopter helicopters chopper huey ramp
  forest: jungle forest trail bamboo canopy trees hedgerow ravine
  road: convoy truck trucks road highway jeep
  tunnel: tunnel tunnels

# Where the scene has shells and none of these, no line about bullets is offered.
rifles: rifle rifles sniper ambush gun sappers bullets shooting shots enemy tracers

kill:
  - $man was changing magazines, with his head down and his mind on it, when he was killed. The fresh one was still in his hand.
  - $man got up to move to better cover, ten feet away, and was shot dead halfway there.
  - {say: "$other was talking to $man for some time before noticing that he was dead. There was hardly a mark on him.", tags: gore}
  - {say: "$man said, “Wait a second,” in his ordinary voice, and sat down. He had been shot through the chest, and he died sitting up.", tags: gore}
  - $man went back for a dropped bandolier that nobody needed, and was killed bending over it.
  - {say: "$man was hit under the arm, where the flak jacket stopped. He kept asking whether it was bad, and died while $other was telling him no.", tags: gore}
  - {say: "They found $man afterward, dead, still facing the way he had been told to face. He had fired every round he had.", tags: gore}
  - $man raised his head to see where the shooting was coming from. He was pointing at it when he was killed.
  - {say: "$man was hit in the leg and made a joke about going home. Nobody saw the second wound until he was dead.", tags: gore}
  - A grenade landed beside $man. He had time to shout a warning to the others, and it killed him.
  - {say: "$man lived for twenty minutes after he was shot, and spent them apologizing for the trouble. He died with his head on $other’s pack.", tags: gore}
  - $man’s rifle jammed. He was killed on one knee, clearing it exactly as he had been taught.
  - $man was killed by the last shot of the fight. He had already taken off his helmet to wipe his face.
  - Nobody saw $man die. They called his name twice when it was over, the second time angrily.
  - {say: "$man was crawling forward with ammunition when he was shot dead. The men who needed it had to take it off his back.", tags: gore}
  - $man turned around to say something to $other, and a bullet killed him before he could. $other thought it had been going to be funny.
  - $man was the first to fire back, and so he was the first they looked for. He was killed before the rest were down.
  - $man had dragged one man to cover and gone out for another, who turned out to be a dropped pack. He was shot dead beside it.
  - {say: "$man was hit in the throat, and died trying very hard to say something. They never agreed on what.", tags: gore}
  - $man was shot dead in the middle of a curse. For days afterward the others kept finishing it in their heads.
  - {in: mine, say: "$man stepped where the man ahead of him had stepped, or within an inch of it. The blast killed him outright."}
  - {in: mine, say: "$man heard the click and had time to look at $other. Then it went off, and he was dead."}
  - {in: mine, say: "$man ran to help and left the cleared path to do it. The second mine killed him."}
  - {in: shells, say: "$man had dug the deepest hole in the squad, and a shell came down in it and killed him."}
  - {in: shells, say: "$man was counting the seconds between rounds, and ran when the count said he could. The next one came early and killed him."}
  - {in: shells, say: "A splinter no bigger than a fingernail went in under $man’s helmet. He was dead before the dirt stopped falling.", tags: gore}
  - {in: shells, say: "$man was on his feet, waving the others down, when a round landed beside him and killed him."}
  - {in: shells, say: "The last round of the barrage killed $man, just as he lifted his head to ask if it was over."}
  - {in: shells, say: "$man ran back into the shelling for a man who had already got clear, and was killed looking for him."}
  - {in: shells, say: "A burst in the air killed $man where he lay, flat on his face, doing everything right."}
  - {in: lost, say: "$man stayed to cover the others as they pulled back. They heard his rifle going for a long time, and he was dead when it stopped."}
  - {in: lost, say: "$man was shot dead in the retreat, and they had to leave him where he fell."}
  - {in: lost, say: "$man stopped to help another man up as they ran, and was killed in his place."}
  - {in: lost, say: "$man never heard the word to pull back. He was still firing, alone, when he was killed."}
  - {in: won, say: "$man had stood up to see whether it was over, and one last shot killed him."}
  - {in: won, say: "$man had been killed in the first minute, and never knew how it came out."}
  - {in: won, say: "$man had drawn the enemy’s fire off the others at the worst moment, and they found him dead where he had done it."}
  - {in: won, say: "$man was shot dead when it was all but won, by a man who was already running away."}
  - {in: sniper, say: "The sniper passed over two easier men, and killed $man. They heard the shot after he fell."}
  - {in: sniper, say: "$man had been lying still for so long that he reached for his canteen. That was all the sniper needed to kill him."}
  - {in: gun, say: "$man got near enough to the gun to throw a grenade, and it killed him with his arm drawn back."}
  - {in: gun, say: "The gun chewed through the cover in front of $man a little at a time. He had nowhere else to be, and it killed him there."}
  - {in: water, say: "$man was hit on the bank, and slid down it into the water with his pack on. They found his body downstream, against a snag.", tags: "confinement, gore"}
  - {in: water, say: "$man was shot dead with one hand trailing in the water. The current kept moving it, so that twice somebody thought he was alive.", tags: gore}
  - {in: paddy, say: "$man was running as fast as the mud allowed, which was a walk, when he was shot. He died among the rice shoots."}
  - {in: paddy, say: "$man climbed onto the dike because he was sick of being wet, and was shot dead against the sky."}
  - {in: village, say: "$man came around the corner of a house and met a man as surprised as he was. $man was the slower, and was killed."}
  - {in: village, say: "$man took cover behind a wall that turned out to be woven palm. The bullets came straight through and killed him."}
  - {in: night, say: "A flare caught $man standing up. He froze, as he had been trained to, and was shot dead in the white light."}
  - {in: night, say: "$man was hit in the dark and kept quiet so as not to give the others away. By first light he was dead."}
  - {in: wire, say: "A satchel charge came over the sandbags and killed $man, who had one boot on."}
  - {in: wire, say: "$man stayed in his hole when the men on both sides had left theirs. He was found dead in it, and nothing had got past him.", tags: gore}
  - {in: helicopter, say: "$man was killed within sight of the helicopter. Under the noise of the rotors it looked as if he had only tripped."}
  - {in: forest, say: "$man was shot dead from a few yards off, by someone he never saw. The leaves were still moving when $other reached him."}
  - {in: road, say: "$man jumped down on the wrong side of the road, the side the fire was coming from, and was killed in the ditch."}
  - {in: tunnel, say: "$man was kneeling at the tunnel’s mouth, listening, when a shot came up out of it and killed him.", tags: confinement}
  - {in: any, say: "$man died before anyone could get to him. $other had the dressing out of its wrapper, and did not know where to put it down."}
  - {in: any, say: "$man asked what time it was, and $other told him. He seemed satisfied with that, and died."}
  - {in: any, say: "$man was alive when they lifted him, and dead when they set him down.", tags: gore}
  - {in: any, say: "$man died with his eyes open, looking puzzled, as though he had been asked something he used to know.", tags: gore}
  - {in: any, say: "It took $man a long time to die, and he wanted somebody to keep talking. $other ran out of things to say, and started again.", tags: gore}
  - {in: any, say: "$man did not come through it. He died before they could get his flak jacket off."}
  - {in: any, say: "$man was dead when the others reached him, and they were a long time leaving."}
  - {in: any, say: "$man lasted until it was quiet, asked whether everyone was all right, and died."}
  - {in: late, say: "$man was shot dead in the last of the firing. They covered him with his own poncho, and it was too short.", tags: gore}
  - {in: late, say: "$man had come through the worst of it when a stray round killed him."}
  - {in: late, say: "Before it was over a bullet had found $man, and he died with the others bent over him, too late."}
  - {in: late, say: "$man was hit near the end, when nobody was looking his way, and was dead by the time they did."}

serious:
  - {say: "A bullet broke $man’s thigh. He tried twice to stand on it before he would believe it.", tags: gore}
  - {say: "$man was shot through the chest. $other sealed the hole with the wrapper from a pack of cigarettes, and it held.", tags: gore}
  - {say: "$man took a round in the stomach and lay curled around it, asking for water that nobody was allowed to give him.", tags: gore}
  - {say: "A grenade filled $man’s back and legs with iron. He had to be carried face down.", tags: gore}
  - {say: "$man was shot through the jaw. He kept trying to tell them something, and in the end wrote it in the dirt. It was “my rifle.”", tags: gore}
  - {say: "A bullet smashed $man’s elbow, and he walked back holding the arm in his other hand like something he had been asked to carry.", tags: gore}
  - {say: "$man was hit in the neck. $other kept a thumb on the place for half an hour, and it saved his life.", tags: gore}
  - {say: "A round went through $man’s helmet and laid his scalp open. For the rest of the day he did not know anyone’s name.", tags: gore}
  - {say: "$man was shot in the hip, and dragged himself to cover by the elbows, swearing steadily the whole way.", tags: gore}
  - $man was hit twice, and noticed only the one that hurt. The other very nearly finished him.
  - {say: "A bullet took $man in the shoulder and spun him all the way around. By the time they reached him he was gray to the lips.", tags: gore}
  - {say: "$man’s knee was shot through. He looked at it once, and asked $other to put something over it.", tags: gore}
  - {say: "$man was hit low in the back, and for an hour he could not feel his feet. He kept asking whether his boots were on.", tags: gore}
  - {say: "A burst caught $man across both legs. It took two belts to stop the bleeding, and one of them was $other’s.", tags: gore}
  - {say: "A bullet went in at $man’s collarbone and came out under the shoulder blade. Every breath he took could be heard ten yards off.", tags: gore}
  - {say: "$man was shot through both hands as he aimed. He held them up and asked who was going to write to his mother.", tags: gore}
  - {say: "A grenade went off at $man’s feet and lifted him clear of the ground. One boot had to be cut away, and he would not look.", tags: gore}
  - $man was hit in the side and said that it was nothing, and kept saying so until he fell on his face.
  - {in: mine, say: "The blast threw $man off the path and tore up his legs. He asked $other to count his feet, and then to count again.", tags: gore}
  - {in: mine, say: "$man was second in line, and took the fragments in the face and chest. He could not see who was holding him down.", tags: gore}
  - {in: shells, say: "A near miss buried $man to the shoulders. They dug him out with helmets, and his ribs moved under their hands.", tags: "confinement, gore"}
  - {in: shells, say: "A shell splinter as long as a knife lodged in $man’s side, too hot for anyone to touch.", tags: gore}
  - {in: shells, say: "One of the last rounds to fall broke both of $man’s legs, and it took four men to carry him out.", tags: gore}
  - {in: lost, say: "$man was shot in the back as they pulled out, and they dragged him the rest of the way by his harness, barely alive.", tags: gore}
  - {in: lost, say: "They came away carrying $man, who had been shot through the body and kept asking whether they had won.", tags: gore}
  - {in: won, say: "Only when the firing stopped did they find $man, badly hit and keeping quiet about it so as not to be a trouble."}
  - {in: won, say: "$man had been shot through the chest in the middle of it, and was carried out asking what he had missed.", tags: gore}
  - {in: sniper, say: "The sniper shot $man through the thigh and let him lie, hoping for company. $man shouted at them all to stay where they were.", tags: gore}
  - {in: water, say: "$man was shot through the body and rolled down the bank. $other hauled him back by the collar, badly hurt and coughing mud.", tags: "gore, confinement"}
  - {in: paddy, say: "$man went down in the paddy with a bullet through the lung, and had to hold his own face out of the water until help came.", tags: "gore, confinement"}
  - {in: village, say: "$man was shot in the chest from a doorway. They carried him off, still breathing, on the door.", tags: gore}
  - {in: night, say: "$man was badly hit in the dark. They found the wound by feel, and dressed it under a poncho by the light of a match.", tags: gore}
  - {in: wire, say: "A charge blew the sandbags in on $man and broke his pelvis. He went on passing up magazines from where he lay.", tags: "gore, confinement"}
  - {in: forest, say: "A round went through a tree and then through $man, and took a good deal of the tree in with it. He could not be moved without screaming.", tags: gore}
  - {in: any, say: "$man was hurt so badly that the others stopped swearing and became polite to him."}
  - {in: any, say: "$man was bleeding faster than they could wrap him. It took every dressing that three men had.", tags: gore}
  - {in: any, say: "$man was badly hurt, and clear in his head throughout. He told $other exactly what to do, and only fainted when it was done."}
  - {in: any, say: "$man came out of it alive, but so badly hurt that it took four men to carry him."}
  - {in: any, say: "$man was badly hurt when they got to him, and wanted to know what had kept them."}
  - {in: any, say: "$man lived, though for an hour nobody who looked at him thought that he would."}

wound:
  - {say: "A bullet cut a groove along $man’s forearm. He tied it up with a sock.", tags: gore}
  - {say: "$man lost the top of an ear, and bled so much that everyone thought it was worse.", tags: gore}
  - {say: "A round went through $man’s canteen and into his hip. At first he thought that the wet was all water.", tags: gore}
  - {say: "A ricochet opened $man’s cheek. He kept touching it and looking at his fingers.", tags: gore}
  - {say: "$man was shot through the meat of the calf, and limped on, furious about the boot.", tags: gore}
  - {say: "A grenade fragment went into $man’s shoulder, where he could feel it but could not reach.", tags: gore}
  - {say: "A bullet hit $man’s rifle and drove the splinters into his hand.", tags: gore}
  - $man was hit in the backside, and threatened $other with what would happen if it got into any letters.
  - {say: "A spent round cracked one of $man’s ribs. He found it afterward in his shirt, and kept it.", tags: gore}
  - {say: "$man had two fingers broken by a bullet. He taped them to a third and changed hands.", tags: gore}
  - {say: "A round creased $man’s neck, an inch from ending everything. He would not talk about the inch.", tags: gore}
  - {say: "$man was shot through the upper arm, in and out, and said that he had had worse from a nail.", tags: gore}
  - {say: "Chips of stone from a near miss cut $man’s forehead open, and he fought the rest of it with one eye full of blood.", tags: gore}
  - {say: "A bullet plowed along $man’s ribs under the flak jacket. It hurt most when he laughed, and for some reason he could not stop.", tags: gore}
  - {say: "$man had the heel shot off his boot, and a piece of the heel inside it.", tags: gore}
  - {say: "A bullet rang off $man’s helmet and split his scalp. He wanted the helmet back afterward, dent and all.", tags: gore}
  - {say: "$man took a fragment through the lip, and had to give his opinion of it out of the other side of his mouth.", tags: gore}
  - {say: "A round tore the strap off $man’s pack and a strip of his back along with it.", tags: gore}
  - {say: "$man was shot through the foot, and was at pains to point out that the hole went in from the side.", tags: gore}
  - {say: "A bullet went through the web of $man’s thumb. It was a long time before he could button anything.", tags: gore}
  - {say: "A fragment lodged beside $man’s knee. He could walk, as long as he did not stop.", tags: gore}
  - {say: "$man was grazed across the belly, and would not open his shirt for a good while, for fear of what was in it.", tags: gore}
  - {say: "A round smashed the watch on $man’s wrist and drove the works into the skin. It had stopped at ten past.", tags: gore}
  - {say: "A tracer burned a line across $man’s thigh and set his trousers smoldering.", tags: gore}
  - $man felt a tug at his sleeve and turned to see who wanted him. The blood came a moment later.
  - {in: mine, say: "The edge of the blast caught $man and peppered him from ankle to belt. He was picking bits out for days.", tags: gore}
  - {in: shells, say: "A shell burst close enough to make $man’s ears bleed. For days they had to tap him on the shoulder to talk to him.", tags: gore}
  - {in: shells, say: "A hot splinter went through $man’s sleeve and stuck in the muscle, and he burned his fingers pulling it out.", tags: gore}
  - {in: sniper, say: "The sniper’s round went through $man’s pack, a can of peaches and the top of his shoulder.", tags: gore}
  - {in: water, say: "A bullet skipped off the water and into $man’s thigh. The cold kept him from feeling it until later.", tags: gore}
  - {in: paddy, say: "$man was nicked in the leg and then had to lie in the paddy with it. By night it was swollen tight.", tags: gore}
  - {in: night, say: "Something hit $man in the side in the dark. He waited until morning to look, and it was only a gash."}
  - {in: wire, say: "$man dived for cover through the squad’s own wire, and it laid his arm open to the elbow.", tags: gore}
  - {in: forest, say: "A burst hit the bamboo beside $man, and drove a sliver as long as a pencil through his arm.", tags: gore}
  - {in: any, say: "$man did not know that he was hurt until $other asked whose blood that was."}
  - {in: any, say: "$man came out of it with a gash that needed stitches, and got tape."}
  - {in: any, say: "$man was hurt, and hid it until his sleeve began to drip.", tags: gore}
  - {in: any, say: "$man came out of it with a leg that would not bear him, and hated to be helped."}
  - {in: any, say: "$man had been hit in the shoulder, and could not lift his rifle afterward."}
  - {in: any, say: "$man came away from it with one arm in a sling made of his own belt."}

shock:
  - $man went on firing long after there was anything to fire at, and then went on pulling the trigger.
  - When it was over, $man could not be got to let go of the ground. They had to lift his fingers one at a time.
  - A round went through $man’s collar without touching him. He showed everyone the hole, again and again, and his voice got higher each time.
  - $man took his rifle apart in the middle of the fight and laid the pieces out neatly, in order. He could not say why.
  - $man stood up in the open and began walking, not fast, toward home. $other had to knock him down.
  - Afterward $man kept ducking, at nothing, every few seconds. He apologized each time.
  - $man could not make his legs work when the order came. He hit them with his fists, crying with rage.
  - $man kept shouting for more ammunition. He had not fired a shot, and his pouches were full.
  - {say: "$man dug with his helmet all through the fight, and went on digging when it was over, until his nails were gone.", tags: gore}
  - $man answered to his name afterward, but only the second or third time, as if it had come a long way.
  - $man lay with his eyes shut and his fingers in his ears, reciting his home address.
  - After the shooting $man went from man to man, asking each if he was all right, and then went around again.
  - {in: shells, say: "$man counted the shells aloud as they came in. He was still counting an hour after the last."}
  - {in: mine, say: "After the blast $man would not take a step. They got him out by having him put his feet on $other’s."}
  - {in: night, say: "$man came through the night untouched, and could not be convinced that it was morning."}
  - {in: sniper, say: "The sniper missed $man three times, by less each time. Afterward he would not stand upright, even to eat."}
  - {in: any, say: "$man was not touched, but he stopped speaking. He did what he was told, a few seconds late."}
  - {in: any, say: "$man’s hands shook so badly afterward that $other had to hold the canteen for him."}
  - {in: any, say: "$man began to laugh when it was over, and it went on until nobody could look at him."}
  - {in: any, say: "$man sat down with his helmet in his lap and asked, reasonably, whether he could go now."}
  - {in: any, say: "$man seemed all right until evening, when they found him washing the same hand over and over."}
  - {in: any, say: "There was not a scratch on $man, but he kept calling $other by the name of someone from home."}
  - {in: any, say: "$man looked straight through everyone afterward, at something a long way off, and had to be led by the sleeve."}
  - {in: any, say: "$man ate his supper that night with great care, spoon after spoon, from a can that he had not opened."}
  - {in: any, say: "$man would not take his helmet off afterward, even to sleep, and held it on with both hands."}
  - {in: any, say: "$man wept without any expression at all, and seemed not to know that he was doing it."}
  - {in: any, say: "$man kept checking that his rifle was loaded. He did it so often that he wore the skin off his thumb.", tags: gore}
  - {in: any, say: "Somebody dropped a mess tin afterward, and it took two men to get $man out from where he had gone."}
  - {in: any, say: "$man told the story of it to everyone he met, in exactly the same words, and could not be stopped halfway."}
  - {in: any, say: "$man came away with a stammer that he had not had since he was six."}
  - {in: any, say: "$man could remember breakfast, and he could remember supper. The day between was gone, and it frightened him."}
