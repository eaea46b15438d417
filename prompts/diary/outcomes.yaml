# How each action card's fight may have come out, offered as the answer to "what happened?".
#
# A card has a pair of lines for each of its orders, in their order, and a last pair for any other order or one that
# was defied. The slots are the card's. No line says whether a man of the squad was hurt, since the fallout decides that.

sappers:
  - won: >-
      The squad regrouped at the mortar pit and shot the sappers down as they crossed the open. By luck, they had gone
      for the guns and not the stretchers.
    lost: >-
      The sappers reached the aid bunker while the squad was still falling back. Everyone in the mortar pit heard the
      charge go off.
  - won: The squad made a knot around $lead’s foxhole, and held it until the last stretcher was out.
    lost: >-
      The men were caught between their holes and $lead’s, and the sappers went through the gap. The last two
      stretchers never came out.
  - won: $lead’s one rifle kept the sappers down just long enough, and the rest ran the stretchers out behind him.
    lost: >-
      One rifle was not enough. The sappers came around both sides of $lead and caught the others with their hands
      full.
  - won: The sappers were stopped a few yards short of the aid bunker, and the last stretcher got clear.
    lost: The sappers got to the aid bunker before it was empty.
the-hot-zone:
  - won: >-
      $other went into the smoke and dragged the radio out with its harness smoldering. It worked, and it brought the
      gunships.
    lost: >-
      The grass burned faster than $other could run. The radio melted where it lay, and the squad had waited under the
      mortars for nothing.
  - won: The squad got into the trees ahead of the fire and walked home, three days, with nobody knowing where it was.
    lost: >-
      The enemy was waiting in the trees, having left them only that one way to go. There was no radio to tell anyone.
  - won: >-
      The mortar crew had not expected to be charged, and ran. The radio was found afterward, scorched and still
      talking.
    lost: The hill was steeper than it looked, and the mortar simply shortened its range. The radio burned behind them.
  - won: The squad got out of the burning clearing, and somebody came out with the radio.
    lost: The radio burned, and the squad was driven out of the clearing with no way to call for help.
the-convoy:
  - won: >-
      The truck ran the length of the ambush and out the far end. Behind it the wreck caught fire, and the screaming
      stopped.
    lost: >-
      The truck got forty yards and lost its tires. The squad had to fight from under it, within earshot of the driver
      as the wreck burned.
  - won: The grenades emptied the cane, and there was time afterward to pry the driver out.
    lost: >-
      The cane was full of men who had hoped for just that. While the squad floundered in it, the wreck burned with
      the driver inside.
  - won: It took $lead nearer three minutes than one, but the driver came loose just before the diesel caught.
    lost: >-
      The stopped truck drew every rifle in the cane. $lead still had the driver by the wrists when the diesel caught,
      and had to let go.
  - won: The ambush was beaten off, and the driver was pulled out before the diesel caught.
    lost: The diesel caught before anyone could free the driver, and the convoy was shot to pieces around him.
the-bridge:
  - won: >-
      The crowd threw itself flat, which left the men with the satchels standing. The bridge was saved, and the
      villagers spent the night on the wrong side of the gate.
    lost: >-
      The crowd, shot at from both ends, packed against the gate, and the satchel charges went off in the middle of
      it.
  - won: >-
      The villagers poured through, the baby among the first, and $other picked out the men with the satchels before
      they reached the gate.
    lost: >-
      There were too many faces. One of the satchels came through with the crowd, and the near end of the bridge went
      into the river.
  - won: >-
      The squad shouldered through the crowd, and the men with the satchels turned and ran. The villagers crossed
      behind it.
    lost: The squad was stuck in the crowd at midspan, unable to fire, when the charges went off.
  - won: The men with the satchels were stopped short of the gate, and the woman got her baby across.
    lost: The charges went off and dropped the bridge. Nobody saw what became of the woman and her baby.
the-listening-post:
  - won: >-
      The mortars caught the enemy in the open and broke the attack. The rounds fell all around $sentry.
    lost: The enemy was already past when the mortars came down, and they fell on nothing but the ground around $sentry.
  - won: The squad let them crawl clear of $sentry and right into the wire, and then stopped them there.
    lost: By the time the enemy was clear of $sentry he was also through the wire, and it was too late to stop him.
  - won: >-
      The party went down through the dark, blundered into the enemy from behind and scattered him, and reached
      $sentry.
    lost: The party walked straight into the men crawling up, and never got as far as $sentry.
  - won: The attack was broken on the slope, and at dawn they went down for $sentry.
    lost: The attack reached the wire in full strength, with $sentry cut off behind it.
the-last-helicopter:
  - won: They ran for it empty-handed, and were hauled over the ramp as it lifted. The enemy got every rifle they had.
    lost: >-
      The pilot could not wait sixty yards. The helicopter left them in the open, with their weapons lying behind
      them.
  - won: $lead waved, and the helicopter took its wounded away. The squad fought its way off the hill on foot.
    lost: The helicopter got away with its wounded, and all the fire that had been meant for it came down on the squad.
  - won: $lead stood on the ramp with one foot on the ground, and the pilot, cursing, waited until the squad was in.
    lost: >-
      The helicopter sat taking hits for as long as the pilot could bear, then tore out of $lead’s hands and left
      them.
  - won: The helicopter was still there when the squad reached it, and it staggered off the hill with all of them.
    lost: The helicopter left without them, and they had to get off the hill on foot.
rockets-at-the-dump:
  - won: >-
      The squad reached the bunker in time and drove the sappers off. When somebody thought of the steel box again,
      the hammering had stopped.
    lost: The sappers got to the bunker first. The prisoners had been left in the box for nothing.
  - won: $lead broke the padlock and the prisoners fell out, scorched and alive. The bunker held without him.
    lost: The padlock took too long. The sappers reached the bunker, and the dump blew with the box still shut.
  - won: The dump blew and took most of the sappers with it. Afterward nobody wanted to be the one to open the box.
    lost: The sappers had the run of the base while the squad lay under cover, and the box was left to the fire.
  - won: The sappers were driven off, and somebody got the box open in time.
    lost: The sappers overran the bunker, and nobody got back to the box.
fog:
  - won: >-
      The enemy came out of the fog three times and was stopped three times. When it lifted, the squad had eleven
      rounds left, and the ridge.
    lost: The ammunition ran out before the enemy did, and what was left of the squad went down the goat path after all.
  - won: $other made enough noise for a squad, and the rest were down the path before the enemy knew it.
    lost: The enemy was not fooled by one rifle. He went around $other and caught the rest strung out on the path.
  - won: They went down the goat path holding each other’s belts, and the enemy stormed an empty ridge.
    lost: The fog lifted when they were halfway down, in single file, with the enemy on the ridge above them.
  - won: The squad got off the ridge before the fog lifted.
    lost: The enemy came out of the fog on three sides and swept the squad off the ridge.
underfoot:
  - won: >-
      The squad stood up and drew the sniper’s fire, and $lead did not move a hair until the scout held up the
      grenade.
    lost: The sniper ignored them all and shot at the scout, whose hands jumped. The grenade went off.
  - won: >-
      Everyone stood like a fence post under fire for four minutes, until the scout had the grenade safe. There were
      six more wires.
    lost: Standing still only made it easy for the sniper. Somebody flinched, and the grenade went off.
  - won: The scout rolled clear, $lead dived on three, and the grenade blew a hole in the hedge where he had been.
    lost: >-
      $lead dived and the grenade went off with the scout barely clear. Men scattering from it found the other wires.
  - won: The scout got the grenade safe, and the sniper gave up and left.
    lost: The grenade went off before the scout could finish, and the sniper went on firing into the smoke.
the-open-paddy:
  - won: >-
      The shells silenced the gun, and the squad reached $other. Nobody went into the hamlet afterward to see what
      else they had hit.
    lost: The shells flattened the houses and missed the gun, which went on firing at $other’s dike.
  - won: >-
      The squad waded two hundred yards into the gun and took it. It reached $other on the way, and not a house was
      touched.
    lost: Nobody can charge through knee-deep mud. The gun stopped the line halfway to $other.
  - won: The smoke hung just long enough for $other to flounder back. The gun and the hamlet were left as they were.
    lost: The wind took the smoke the wrong way, and left $other running in plain sight, and the rest of them too.
  - won: The gun was silenced and the squad got to $other.
    lost: The gun kept them all in the water until dark, and only then could anyone get to $other.
the-tunnel:
  - won: >-
      $lead crawled past whoever was breathing there, and came up behind the gun. The men on top heard his pistol, and
      then quiet.
    lost: >-
      The tunnel turned away from the gun. All the while $lead was crawling, the squad lay in the open being shot at.
  - won: $lead backed out without ever learning who was around the bend, and the squad took the gun from above.
    lost: The rush broke down ten yards from the gun, and the gunner left by the tunnel that $lead had given up.
  - won: >-
      The squad got back to the ditch, and $lead lay for three hours a yard from someone else’s breathing until they
      came for him.
    lost: The gun caught the squad on its way to the ditch, and $lead was left underground until dark, listening.
  - won: >-
      The gun was put out of action, and $lead came up into the daylight. He did not say who had been around the bend.
    lost: The gun was never reached, and $lead had to back all the way out with the breathing following him.
midstream:
  - won: They came out of the river firing, and took the bank before the machine gun’s belts had even arrived.
    lost: The bank was too steep to rush, and the half of the squad in the water had nowhere to go.
  - won: They left the machine gun on the far bank and swam, and the current carried them out of range.
    lost: Swimming made them slow and easy to see. The enemy got the gun, and turned it on the river.
  - won: The chain reached $lead as his feet went, and passed him to the bank with every belt. The gun did the rest.
    lost: The chain broke under fire. $lead had to drop the belts or drown, and the gun ran dry.
  - won: The belts got across, and the machine gun cleared the tree line.
    lost: The belts went to the bottom of the river, and the squad was driven back across it.
the-ambush-is-too-small:
  - won: >-
      It was done with hardly a sound, and the column had nearly gone by before its tail turned and fought. The squad
      slipped off in the dark.
    lost: >-
      The soldier had time to scream. Forty men turned toward the sound, and the claymores were facing the wrong way.
  - won: >-
      The claymores tore the middle out of the column, and the squad was at the river before the rest knew which way
      to shoot.
    lost: The claymores killed ten, and the other thirty hunted the squad all the way to the river, one man at a time.
  - won: The claymores cut the column in two, and the mortars, called in to thirty yards, finished it.
    lost: The mortars were slow. The thirty whom the claymores missed had all the time they needed.
  - won: The column broke and ran, never learning how few had ambushed it.
    lost: The column turned on the ambush and rolled over it.
the-bait:
  - won: >-
      It took two hours to find the sniper and kill him. The man in the clearing had stopped begging after the first.
    lost: They never found the sniper, though he found them. The man in the clearing died at about noon.
  - won: Under everything the squad could fire, $lead ran the thirty yards and dragged the man back alive.
    lost: The sniper was not in the tree line. $lead could not get within ten yards, and the man died watching him try.
  - won: The napalm took the tree line and the sniper, and stopped just short of the man in the clearing.
    lost: The napalm fell short, across the clearing. The sniper was still firing when it burned out.
  - won: The sniper was driven off, and the man was brought in still breathing.
    lost: Nobody reached the man in the clearing, and toward evening he stopped calling.
the-bunker-line:
  - won: >-
      They went up the bare slope and took the bunkers one by one, and the pinned platoon was able to carry its
      wounded down.
    lost: The squad got a third of the way up the slope, and then there were two units pinned on it.
  - won: >-
      The gully brought them out behind the bunkers, which fell in five minutes. The other platoon had bled for an
      hour.
    lost: The gully was covered too. By the time the squad had found that out, it was too late for the other platoon.
  - won: The bunkers turned their guns on the squad, and the other platoon crawled down, dragging its wounded.
    lost: The bunkers had guns enough for both, and the other platoon never moved.
  - won: The bunkers were taken, and what was left of the other platoon came down.
    lost: The bunkers held, and the other platoon lay on the slope until dark.
the-pagoda:
  - won: $lead put the grenade through the window. The gun stopped, and so did the praying.
    lost: The grenade went in and the praying stopped, but the gun was behind a wall, and it did not.
  - won: They went in by the door and killed the gun crew among the kneeling families, and hit none of them.
    lost: The gunner had only to turn around. He held the door, with the families flat on the floor between them.
  - won: The squad crawled back from grave to grave, under fire the whole way. The pagoda kept its gun and its people.
    lost: The graves gave out fifty yards short of the trees, and the gun had been waiting for that.
  - won: The gun was silenced, and the families came out of the pagoda with their hands up.
    lost: The gun could not be shifted, and the squad left the graveyard on its belly.
the-broken-file:
  - won: >-
      $lead held his fire, and the man went by close enough to splash him. At first light the squad stood up, a few
      yards apart, and the enemy was gone.
    lost: The squad lay still, and the enemy, who was under no such order, went along the dike finding them.
  - won: The flare showed everyone where everyone was, and the squad was quicker to shoot.
    lost: The flare came down right over the squad, and lit nothing else.
  - won: One by one they sang out and splashed toward the voice, until there were enough of them together to fight.
    lost: The enemy could hear as well as they could, and closed on the same voice.
  - won: The squad found itself again in the dark, and the enemy drew off.
    lost: The squad stayed scattered until dawn, and nobody could ever say for sure who had fired at whom.
red-tracers:
  - won: >-
      The squad lay there and took it until the other patrol noticed the silence and stopped. Its sergeant came over
      to say that he was sorry.
    lost: The other patrol took the silence for a victory, and came on, firing.
  - won: They stood up waving their helmets, and somebody across the way screamed to cease fire.
    lost: At that range a helmet was only a shape. The other patrol fired at the men who stood up.
  - won: >-
      The squad fired on other Marines until $other was out from behind the log, and only then got them on the radio.
    lost: The harder the squad fired, the surer the other patrol was that it had found the enemy.
  - won: The other patrol was made to understand at last, with the log nearly gone.
    lost: It went on until both were low on ammunition, and neither report mentioned it.
taken-at-the-stream:
  - won: The squad went through the camp at a run, and cut $captive off the rope at the edge of the trees.
    lost: >-
      Thirty rifles stopped the rush at the edge of the camp. $captive was heard of again only when another company
      found him.
  - won: >-
      They got ahead, barely, and when the two guards came down the trail with $captive, they shot them off the rope.
    lost: The enemy took a different trail, and doubled back on the squad. It was days before anyone got to $captive.
  - won: They followed the rope marks all night, and at dawn, with gunships overhead, they got $captive back.
    lost: >-
      The enemy knew that he was being followed, and left an ambush behind him. It was days before anyone got to
      $captive.
  - won: The camp was scattered, and they got $captive off the rope.
    lost: The squad was driven off, and it was days before anyone got to $captive.
ten-miles:
  - won: >-
      They ran the ten miles, changing bearers, and the pilot was still alive, and still holding $lead’s wrist, at the
      gate.
    lost: >-
      The enemy caught them in the fourth mile. The pilot died in the poncho during the fight, without having been put
      down.
  - won: $lead’s grenades bought the ten minutes, and the pilot was carried in alive.
    lost: The enemy went around $lead and caught the bearers. The pilot died where they dropped him.
  - won: >-
      Without the pilot they outran the pursuit. A patrol went back to the bamboo two days later, and found the
      canteen.
    lost: They left the pilot in the bamboo, and the enemy caught up with them anyway.
  - won: They shook off the pursuit and brought the pilot in alive.
    lost: The enemy caught up with them, and the pilot did not survive it.
if-he-does-not-come-back:
  - won: >-
      $lead went out along the dike and dragged $other in by the collar. Neither said anything about what $other knew.
    lost: The gun drove $lead back twice. $other lay out there until dark, and could not know how hard he had tried.
  - won: $other played dead for twenty minutes, until the mortars came and finished the gun.
    lost: The mortars never came, and the gunner used the time to find the rest of them.
  - won: >-
      The squad went round by the ditch and took the gun from the side. $other had had a long time to wonder if they
      were coming.
    lost: The ditch ran out short of the gun, and $other saw them turn back.
  - won: The gun was driven off and they got to $other, who still knew what he knew.
    lost: The gun held them off until dark, with $other lying in front of it, looking toward $lead.
covering-fire:
  - won: $lead stood up in full view and fired until $other had made the run.
    lost: >-
      $lead stood up, and it was not enough. The enemy had already closed the ground between the anthill and the
      squad.
  - won: The shells came down all around the anthill and drove the enemy off. $other had seen them leave him.
    lost: The guns were busy elsewhere. The squad had pulled back for nothing, and $other had seen it go.
  - won: The whole squad went forward to the anthill, and the enemy, who had been hunting one man, gave way.
    lost: Now they were all behind the anthill, with the enemy working round them.
  - won: The ambush was broken, and the squad reached the anthill.
    lost: The ambush held, and it was dark before anyone reached the anthill.
what-he-is-owed:
  - won: >-
      $lead kept going, and the radio brought the helicopter. $other got out of the boot by himself, and did not
      forget it.
    lost: $lead kept going, and the mortars followed the antenna. No helicopter would come in under them.
  - won: Six of them lifted the rock off $other’s boot, and they were around the bend when the next round landed on it.
    lost: They were all bent over the one rock when the mortars arrived.
  - won: $lead dropped the radio and wrenched $other loose. Somebody else snatched it up, and it still worked.
    lost: $lead got to $other, and a mortar round got the radio. There was no helicopter that day.
  - won: $other came loose, and the squad got out of the stream bed with its radio.
    lost: The mortars caught the squad in the stream bed, with $other still held by the foot.
between-the-lines:
  - won: >-
      The gun fired a foot above $person for five minutes, and the rifles in the houses quit. $person got up unhurt,
      and looked at $lead.
    lost: The gun did not stop the rifles, and $person, who could not stay flat any longer, was hit trying to run.
  - won: >-
      The squad took the fire without answering until $lead had pulled $person into the ditch. Then it cleared the
      houses.
    lost: The rifles had it all their own way while the squad held its fire, and $lead never got as far as $person.
  - won: The artillery silenced the village. $person lay on the path and watched it done.
    lost: The squad was caught in the open going back, and had to leave $person on the path under the shells.
  - won: The rifles were driven out of the houses, and $person got off the path alive.
    lost: The squad was driven back across the fields, and had to leave $person lying on the path.
the-one-they-came-for:
  - won: Every rifle turned on $person, and the ambush came apart. $other had been left to look after himself.
    lost: $person stepped behind a rock, and the enemy used the respite to close in on $other.
  - won: They got $other out of the stream bed and fell back. $person watched them go.
    lost: The squad could neither reach $other nor get away, and $person went on directing it to the end.
  - won: $lead went up the side of the ravine alone, and the ambush lost its head. The rest held the stream bed.
    lost: When $lead got there, $person had gone, and the stream bed had needed his rifle.
  - won: The ambush was broken and they reached $other, but $person was not among the dead.
    lost: The ambush drove them out of the ravine, and $person was still standing when they looked back.
here-it-comes:
  - won: Every man stayed in his hole, and the line held. They listened to $other calling for most of the night.
    lost: The enemy came in past $other, and took the holes one at a time, from behind.
  - won: >-
      They reached $other just ahead of the enemy and stopped the attack there. Nothing came from the side they had
      left.
    lost: The first burst had been a feint. The real attack came through the holes they had left, toward the wounded.
  - won: The shells came down on the wire and on everyone in it, and in the morning the position was still theirs.
    lost: The shells opened the wire better than the enemy could have, and he came in behind them.
  - won: The attack was stopped short of the wounded, and toward dawn somebody got across to $other.
    lost: The attack broke in on $other’s side and went right through the position.
where-they-lost-him:
  - won: The squad got up and walked in beside $other, and this time it was the enemy who ran.
    lost: They all got up and went in after $other, and it went just as it had the first time.
  - won: The squad stayed down and shot the position to pieces, while $other walked on through the middle of it.
    lost: Staying down did no good, since the enemy had the range from last time. $other walked on alone.
  - won: $other was brought down by the knees and dragged back through the smoke, still shouting the name.
    lost: It took three men to hold $other, and the smoke had thinned before they had him halfway back.
  - won: This time the squad took the place. $other stood in it, not knowing what to do next.
    lost: The squad was driven off the same ground a second time, dragging $other with it.
not-again:
  - won: $other went into the ford, the sniper fired, and everyone saw the flash. He did not fire many more.
    lost: $other went into the ford and the sniper fired, and nobody saw the flash. It was just like last time.
  - won: They all went at once, and the sniper ran before they reached his bank.
    lost: He could not hit everybody, but the water was waist-deep, and he had time to try.
  - won: They lay there until dark and crossed six hours late.
    lost: The sniper had all afternoon to shift to where he could see them lying.
  - won: The sniper was found and silenced, and the squad crossed.
    lost: The sniper held the ford, and the squad never crossed.
the-only-one-who-knows:
  - won: They carried the courier out, walking backward, and he arrived with his answer still in him.
    lost: The trail closed ahead of them. In the fight the courier rolled into the brush, and took the answer with him.
  - won: They cut the courier loose and got out ahead of his friends. The answer limped off with him.
    lost: They let the courier go, and his friends came on anyway.
  - won: The squad held the trail until the courier had told $lead what he knew.
    lost: The courier had only to keep quiet for ten minutes, and he did.
  - won: The squad fought clear and kept the courier.
    lost: The courier’s friends got him back, and the answer with him.
short-rounds:
  - won: The shells kept coming, ten yards from $other, until the attack broke up under them.
    lost: The shells kept falling short, all around $other, and the enemy came on through the gap behind them.
  - won: The guns stopped, and the squad met the attack at arm’s length and threw it back.
    lost: The guns stopped, and the enemy, who had been waiting for that, got up and came in.
  - won: Two men ran out between salvos and dragged $other back, and the shells did the rest.
    lost: The battery changed its rhythm, and caught the men who had gone out for $other.
  - won: The attack broke just short of the squad, and at last the shelling stopped.
    lost: Between the shells and the enemy, the squad was driven off its ground.
hands-up:
  - won: $lead shot the soldier, and the fight was soon over. The thing under his shirt was a bag of rice.
    lost: $lead fired, and the thing under the soldier’s shirt went off as he fell. His friends attacked through the smoke.
  - won: $lead walked out and opened the soldier’s shirt. It was a bundle of letters, and his friends gave up soon after.
    lost: While the squad held its fire and watched $lead, the soldier’s friends worked round behind it.
  - won: The squad pulled back and won the fight from there. The soldier was still standing with his hands up when it ended.
    lost: The squad gave up thirty yards of cover to get away from one man, and the enemy took them.
  - won: The enemy was driven off, and the soldier was taken alive, with nothing under his shirt but rice.
    lost: The thing under the soldier’s shirt went off, and the enemy attacked through the smoke.
the-stalled-bus:
  - won: The lead truck put the bus in the ditch, with people still in it, and the convoy got through.
    lost: The truck hit the bus and locked with it, and then nothing could move at all.
  - won: They passed the last passengers out through the windows, and then rolled the bus off the road by hand.
    lost: The mortars found the range with the squad and the passengers all crowded around the bus.
  - won: The squad went up the hill and ran the mortar crew off, and the bus emptied in peace.
    lost: The mortar was farther off than it sounded. Behind them it burned the trucks, and the bus.
  - won: The passengers got clear, the bus was shoved aside, and the convoy went on.
    lost: The convoy sat behind the bus and was shelled until it burned.
the-man-he-cannot-lose:
  - won: $lead went out and dragged $person in, and the others found the mortar.
    lost: The rounds drove $lead back, or so he said, and $person lay out there until it lifted.
  - won: Nobody moved, and the rounds walked past $person and on into the trees.
    lost: The rounds walked past $person and onto the men who were lying still.
  - won: The squad made the trees, and went back afterward for $person, who had seen them go.
    lost: The mortars were laid on the trees too. It was a long time before anyone went back for $person.
  - won: The mortar was silenced, and $person got up, and looked at $lead.
    lost: The squad was shelled out of the clearing, and it was dark before anyone got back to $person.
a-life-for-a-life:
  - won: $lead kept the radio moving, and it brought the gunships. $person had watched him go.
    lost: $lead kept going, and the mortars followed the antenna. $person lay under the tree until dark.
  - won: They lifted the tree off $person together, and were gone when the next round landed on it.
    lost: They were all bent over the one tree when the mortars arrived.
  - won: $lead handed over the radio, went back alone, and dug $person out with his hands.
    lost: One man could not shift the tree. $lead lay beside $person under the mortars until it was over.
  - won: The mortars lifted, and they got $person out from under the tree.
    lost: The squad was shelled out of the stream bed, with $person still under the tree.
