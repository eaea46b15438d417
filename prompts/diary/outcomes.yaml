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
  - won: The sappers were driven off, and $lead got the padlock broken while the prisoners were still alive.
    lost: The sappers overran the bunker. $lead never got back to the box, and the prisoners died in it.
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
covering-fire:
  - won: >-
      $lead stood up in full view and emptied a magazine, and $other ran in under it. Neither of them mentioned it
      afterward.
    lost: >-
      The cover came a second late, and the run broke down halfway. The enemy took the ground that $other had been
      holding.
  - won: >-
      The enemy followed the squad, and walked right past the place where $other was lying. He came in by himself, long
      afterward.
    lost: The enemy was not drawn off. $other listened to the squad going away from him, and the position was lost.
  - won: The whole squad went across in one rush, and the enemy, who had been stalking one man, gave way.
    lost: The rush was seen coming, and then the whole squad was trapped where only $other had been.
  - won: The two halves of the squad were joined up again, and the attack fell away.
    lost: The squad never did get joined up, and fell back in two pieces.
between-the-lines:
  - won: The gun fired a foot over $person’s head until the two Marines were out. $person was a long time getting up.
    lost: The gunner fired high for fear of hitting $person, and the enemy came on underneath it.
  - won: The squad lay and took it until $lead had dragged $person clear, and then gave it all back at once.
    lost: By the time that $person was clear, the enemy had used the silence to get in close.
  - won: The squad ran for the flank and took the fire with it, and $person and the two Marines crawled off unnoticed.
    lost: The squad was caught on the move, and $person was left to lie there until it was over.
  - won: The enemy drew off, and $person got up from the ground between the two sides.
    lost: The squad was driven back, and $person had seen how little it could do.
not-again:
  - won: >-
      The sniper fired at the runner, and six rifles answered the flash. $lead found that he had been holding his
      breath.
    lost: The sniper fired, and nobody saw the flash. $lead had spent a man’s run for nothing.
  - won: They all broke cover together, and the sniper, with too much to choose from, ran.
    lost: They all broke cover together, and the sniper took his time.
  - won: They lay there until dark, and the sniper gave up first.
    lost: They lay there so long that the sniper’s friends had time to come.
  - won: The sniper was found and silenced, and $lead counted heads twice.
    lost: The sniper was never found, and the men did not look at $lead as they crawled away.
short-rounds:
  - won: >-
      $lead kept the guns firing, and the attack broke up under them. The last shell half filled $other’s hole with
      dirt.
    lost: $lead kept the shells falling around $other, but the enemy found a way past them and broke into the line.
  - won: $lead stopped the guns, and the squad met the attack with bayonets and threw it back.
    lost: >-
      $lead stopped the guns, and in the quiet the enemy got up and came on. There were far too many for bayonets, and
      the line gave way.
  - won: >-
      Two men ran out between salvos and hauled $other back by his straps. The shells went on falling, and finished the
      attack.
    lost: >-
      The next salvo came early and pinned both rescuers in the hole with $other. The enemy came through the gap that
      they had left in the line.
  - won: >-
      The attack broke just short of the line, and the guns fell silent at last. $other had some things to say to $lead
      about the artillery.
    lost: >-
      Between its own shells and the enemy, the squad was driven off its ground, with $lead still shouting into the
      handset.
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
the-best-placed-man:
  - won: >-
      The gun was silenced from the near side, as $lead had known that it could be. The men still wondered why he had
      been so quick to choose.
    lost: Nobody got near the gun. What the men remembered was whom $lead had picked to try.
  - won: >-
      It took twice as long from the far side, but the gun was put out. $other knew that he had been spared, and was not
      grateful.
    lost: It was too far, as everyone had known. The gun went on firing until the squad crawled away.
  - won: They all went together, and the gunner could not choose among them in time.
    lost: They all got up together, and were all driven flat again within ten yards.
  - won: The machine gun was knocked out in the end, though not in the way that $lead had meant.
    lost: The machine gun was still firing when the squad gave up the ground.
the-jammed-gun:
  - won: The riflemen stood and fired until the gun started again, and it caught the enemy at twenty yards.
    lost: The gun would not clear, and the men who had stood up for it had to run.
  - won: The squad fell back with $other, and shot down the men who stopped to pick up the gun.
    lost: The enemy had the gun cleared in less time than $lead would have needed, and turned it around.
  - won: The grenades went out together, and the squad went in behind them, and the rush broke.
    lost: Half of the grenades fell short, and the rush came on through the smoke.
  - won: The rush was stopped, with the gun or without it.
    lost: The rush went over the place where the gun had been.
the-last-magazines:
  - won: The best shots made the ammunition last, while $other lay empty-handed and prayed.
    lost: The few who had rounds could not face every way at once.
  - won: $lead thumbed out half of his rounds for $other, who stayed, and fired them one at a time. It was just enough.
    lost: $other’s share went at the sky like the rest, and what $lead had left was not enough.
  - won: $other came back with an armful of the enemy’s own rifles, and the next rush was stopped with those.
    lost: Covering $other used up most of what was left, and he came back with nothing that fitted.
  - won: The last rush was stopped with almost nothing left to stop it.
    lost: The ammunition gave out, and the squad had to run.
a-shape-in-the-smoke:
  - won: >-
      The squad fired at whatever did not answer, and the sappers were stopped short. $other turned up afterward, deaf
      from the blast.
    lost: The men fired at every shadow, and at one another, and the sappers walked in through the confusion.
  - won: They held their fire until $other was accounted for, and then there was no doubt whom to shoot.
    lost: They held their fire, and the shape was not $other.
  - won: The charge went off in an empty position, and the squad closed in again from all sides.
    lost: The squad scattered, and it was hours before it was a squad again.
  - won: When the smoke cleared the squad still held the place, and $other was with it.
    lost: When the smoke cleared the enemy had been and gone, and had done what it came for.
the-stretcher-party:
  - won: The two bearers went down beside their man. With nobody to work the gun, the enemy left, and left all three.
    lost: The two bearers went down, and after that the enemy fought as it had not fought before.
  - won: >-
      Both sides watched the man carried in. When the firing began again there was no heart in it, and the enemy soon
      left.
    lost: The squad held its fire, and a minute later the two were back behind their gun, just as $other had said.
  - won: The squad rushed the gun while it was silent, right past the bearers, and took it.
    lost: Somebody had stayed with the gun after all, and the squad was caught on its feet.
  - won: The enemy drew off, taking its wounded.
    lost: The squad was driven back, and nobody held his fire for its own bearers.
frozen:
  - won: $lead’s fire got the three runners to cover. $other finished his knot and walked in after them.
    lost: $lead kept firing, and it was not enough for the squad or for $other.
  - won: $lead ran out and hauled $other off by the collar, and the three got in on their own legs.
    lost: >-
      The moment that $lead stopped firing, the gunner had all five of them to choose from, and the scramble became a
      rout.
  - won: >-
      The squad turned around and went back for $other, and the gunner, who had thought that he had them running, ran
      himself.
    lost: The squad went back for $other, and then had to leave the same ground twice.
  - won: The squad got clear, and $other with it, one boot still untied.
    lost: The squad was chased off, and $other never could say how he had got away.
two-ways-at-once:
  - won: >-
      The squad saved $other and the gun, and got across to the right just in time. $third knew that he had been second.
    lost: The squad saved the gun, and the enemy came in by the side that $lead had promised would be quiet.
  - won: >-
      The weight of the attack was at $third’s end after all, and it broke there. $other came in alone, and asked no
      questions.
    lost: The squad went to $third, and the enemy came through where $other had been.
  - won: Both ends held, by about one rifle each.
    lost: Half a squad was not enough at either end.
  - won: Both ends held, and $other and $third each remembered who had come.
    lost: One end gave way, and then the other.
playing-dead:
  - won: >-
      The squad made sure of the fallen, and met the second rush with nothing behind it. Nobody looked inside the shirt.
    lost: The men were still shooting the fallen when the second rush arrived.
  - won: $lead got to the man and pinned his arms, and lay on him all through the second rush.
    lost: $lead was wrestling with a dying man when his rifle was needed, and the second rush got in.
  - won: The second rush was stopped. The man behind them had died with a bandage half unrolled.
    lost: The squad faced front, and the trouble came from both sides.
  - won: The second rush was stopped like the first.
    lost: The second rush did what the first had not.
on-the-run:
  - won: The squad came on so fast behind $other that it was through the ambush before the ambush was ready.
    lost: The runners dropped flat at a mark, and the guns that had been waiting opened up.
  - won: >-
      The squad held, and was ready when the real attack came. $other came back ahead of it, running faster than he had
      left.
    lost: The squad held, and listened to what $other had run into, and then it came on to them.
  - won: $other was brought down just short of the trap, and the enemy sprang it on nothing.
    lost: The two men only gave the trap more to close on, and the rest had to go in after all three.
  - won: It was a trap, and the squad fought its way out of it.
    lost: It was a trap, and it worked.
the-flare:
  - won: >-
      The first volley cut the file in two, and the sappers dropped their charges and ran. The other unit complained
      about the noise.
    lost: The file turned to face the volley as if it had practiced, and began to count the flashes.
  - won: The squad was awake and aiming by the time that one of the sappers turned, and that made the difference.
    lost: Somebody woke with a shout, and the enemy fired first.
  - won: The last five went down, and the shots woke the other unit in time to meet the rest.
    lost: The last five were not the last, and the squad was caught between two files.
  - won: The file broke up in the dark, and the charges never reached the men they were meant for.
    lost: The sappers brushed the squad aside, and a little later it heard the charges going off.
his-own-grenade:
  - won: The grenade landed a yard beyond $other, among the three, and that ended it.
    lost: The grenade bounced wide, and showed the three exactly where everyone was.
  - won: It was done with rifle butts, in a space no bigger than a bed, and $other was pulled out from the bottom.
    lost: There were more than three, and the men who went in were thrown out again.
  - won: $other ran, and the three stood up to shoot him, and the squad was waiting for that.
    lost: $other ran, and the enemy took his place and fired from it.
  - won: The three were dealt with, and $other was found still working at his rifle.
    lost: The enemy kept the ground that it had crept into, and the squad had to leave its own.
a-clean-breast:
  - won: >-
      The fire never slackened, and $third got in. $other had shouted all of it, and $lead could not tell from the men’s
      faces how much had carried.
    lost: Too many of the men were listening when they should have been aiming, and the gun had its own way.
  - won: >-
      A hand went over $other’s mouth in the middle of a word. The gunner lost his mark in the quiet, and $third crawled
      in.
    lost: >-
      It took two men to quiet $other, and that was two rifles fewer. The gun turned on $third’s ground, and kept it.
  - won: >-
      The squad rushed the gun, yelling too loudly to hear anything else. When it was over, $other found that he was
      going to live, and shut his mouth.
    lost: The rush was stopped halfway, and they all lay in the open with nothing to do but listen to $other.
  - won: The gun was silenced, and $third came in. $other would not meet anyone’s eye, least of all $lead’s.
    lost: >-
      The gun drove the squad off, and in the quiet afterward somebody asked $other what he had been saying about $lead.
nothing-more-to-fear:
  - won: >-
      $person was pulled down a few steps short of the next burst, and was as dangerous as ever by evening. $other said
      that he hoped $lead was satisfied.
    lost: >-
      The rounds got there first. The rescue ended flat in the dirt, with $person somewhere beyond the smoke and the
      mortar finding the rest.
  - won: >-
      The squad stayed down, and the barrage wore itself out. $person came wandering back through the smoke, and $lead
      and $other could not look at each other.
    lost: The squad stayed down, and the mortar walked onto it. $lead had looked away, and $other had seen him do it.
  - won: The squad ran out from under the barrage, and somebody who knew no better scooped up $person on the way.
    lost: >-
      The squad ran the same way that the rounds were walking, and nobody could say afterward who had passed $person.
  - won: The mortar stopped, and $person was found sitting among the craters. $other let go of $lead’s sleeve.
    lost: The mortar drove the squad off, and $lead and $other never spoke of what they had both been thinking.
out-of-habit:
  - won: >-
      $other dropped, and the rifleman had to stand higher to find him, which was his mistake. Nobody mentioned the name
      that $lead had called.
    lost: $other dropped in the barest part of the open, and the enemy came in on the left, where $gone would have been.
  - won: >-
      Every rifle swung to the left, and $other ran in under the noise. He asked afterward who had been covering that
      side.
    lost: The men had left that side to $gone for so long that they were slow to turn, and the enemy had it first.
  - won: >-
      They all ran, and the rifleman wasted his moment choosing. On the far side $lead counted heads, and stopped
      himself one short of the old number.
    lost: There was more than one rifle on the left, and now the whole squad was in front of them.
  - won: The left was covered in the end, by a living man, and the enemy drew off.
    lost: The enemy came through on the left, and every man had heard whom $lead had put there.
this-one-is-for-him:
  - won: >-
      $other tied the man, much too tightly, and sat on him while the rest won the fight. He said that $gone would have
      been ashamed of them.
    lost: The line was a rifle short, and the enemy found the place. The prisoner had to be left behind, tied and alive.
  - won: The squad faced front and beat off the attack. There had been one shot from behind, and nobody turned to look.
    lost: There was one shot behind them, and the enemy must have seen it, for after that it would not be stopped.
  - won: The man ran back with his hands still up, and his friends held their fire for him, and the squad did not.
    lost: >-
      The man ran back, and told them how few the Marines were and where. $other said that he hoped $gone was watching.
  - won: The enemy was driven off, and $gone was just as dead as before.
    lost: The squad was driven back, and $other blamed the seconds that had been spent on a kneeling man.
come-and-ask-me:
  - won: >-
      $third was dragged in, and the gun was driven off before it found $other. Asked afterward what he knew, he said
      that $lead had had his chance.
    lost: >-
      $third was dragged in, and then the gun closed the way. $other had to get himself out after dark, and had nothing
      to say to $lead.
  - won: >-
      The squad kept the gun off $third while $other was hauled in. Once he was safe, he was much less sure of what he
      knew.
    lost: It was too far to $other, and the gun swung back. $third had seen the rescue go past him.
  - won: >-
      Every rifle went onto the gun until it stopped, and both men walked in. $lead was waiting for $other with a
      question.
    lost: The gun outlasted them, and the two lay out there until dark. $other had stopped offering by then.
  - won: The gun was silenced and both men were brought in, and $other said that a man will shout anything.
    lost: The gun drove the squad off, and $lead was no nearer to his answer.
a-dead-man-keeps-no-promises:
  - won: $lead took the grenades back, crawled up and silenced the gun. His promise was still to keep.
    lost: $lead got halfway before the gunner saw him, and the grenades were never thrown.
  - won: $other crawled so close that even his arm could not miss, and the gun stopped.
    lost: $other threw from too far off, and the grenades only told the gunner where to look.
  - won: The squad lay and traded fire with the gun until its crew pulled out.
    lost: The gun had more ammunition than the squad, which had to crawl away.
  - won: The gun was silenced, and nothing more was said about $lead’s promise.
    lost: The gun held its ground, and the squad fell back with the grenades unthrown.
the-word-on-the-card:
  - won: >-
      $lead could not read the word, so he yelled out the shapes of its letters until $other guessed it. The mortars
      stopped, and by then the whole squad knew.
    lost: >-
      $lead stared at the card and shouted a guess, and $other sent it. The mortar crews took it for an enemy trick and
      went on firing.
  - won: >-
      $lead ran the card through the shellfire to a man who could read it. The word was bawled back to $other, and the
      mortars stopped.
    lost: >-
      $lead started across with the card, and a burst blew it out of his hand. The mortars went on until they had fired
      the whole mission.
  - won: >-
      The squad ran out from under the barrage, with $lead steering $other by the sleeve. Nobody thought to ask why the
      word had never been read.
    lost: >-
      The squad got up to run just as the mortars shifted, and ran straight into the next salvo. $lead still had the
      card in his fist.
  - won: >-
      The right word got through at last, and the mortars stopped. $other rinsed out his eyes and took a long look at
      $lead.
    lost: >-
      The word never went out, and the squad took every round that its own side had to send. $other kept asking why
      $lead had not just read it.
the-only-one-with-the-angle:
  - won: >-
      $lead shot the boy as he got his rifle clear, and the attack fell off. $other turned around and saw how close it
      had been.
    lost: >-
      $lead took a second too long over the shot, and the boy got his rifle working. With firing behind it as well as in
      front, the squad broke.
  - won: >-
      $other spun around at the shout, and the boy dropped the jammed rifle and ran. $lead watched him go over the
      sights.
    lost: >-
      The warning was lost in the noise, and $lead held his fire as ordered. The boy cleared his rifle and opened up on
      $other and the squad from behind.
  - won: >-
      $lead covered the ten yards and knocked the boy flat with the rifle still jammed. The prisoner weighed almost
      nothing.
    lost: >-
      $lead was three yards short when the boy’s rifle came clear. The burst turned the whole squad around, and the
      enemy in front came on.
  - won: The boy never got his shot at $other, and the enemy drew off. $lead could remember the face long afterward.
    lost: >-
      The boy got his rifle working behind $other, and the squad was driven from its cover. Only $lead knew how long
      there had been to stop him.
not-with-so-few-to-go:
  - won: >-
      $lead ran the twenty yards and hauled $other back behind solid cover. $other called him a damned fool the whole
      way.
    lost: >-
      $lead left his cover and got halfway before the gun turned on him. Then there were two men pinned in the open,
      with one hump of dirt between them.
  - won: Two men came up from farther back and got $other out, passing $lead on the way. Neither of them looked at him.
    lost: >-
      The two men had too far to come, and the gun stopped them short. $lead lay behind his solid cover and watched
      $other’s being shot away.
  - won: Every rifle fired on the gun until it faltered, and $other ran for it and dived in on top of $lead.
    lost: >-
      The squad’s fire did not trouble the gunner at all. $other had to make his run anyway when the last of the dirt
      went.
  - won: >-
      The gun was silenced with a few inches of dirt left in front of $other. That night $lead crossed off another day.
    lost: >-
      The gun held the ground, and it was a long time before anyone reached $other. $lead did not mention his plane
      again that day.
over-his-head:
  - won: >-
      $lead dropped his gear, went under and came up with a fistful of $other’s collar. $lead was still shaking long
      after the enemy had gone.
    lost: >-
      $lead went in, and the old dread locked his arms as the water closed over him. The squad had to give up the fight
      to fish out both men.
  - won: >-
      The line of slings reached $other on the second throw, and they hauled him in while the rest beat down the enemy’s
      fire.
    lost: >-
      The slings took too long to buckle, and there was no hand above water to throw them to. The squad had to quit
      firing and grope for $other under the enemy’s rifles.
  - won: >-
      The squad drove off the riflemen in one furious minute, and then dragged $other up from the bottom. $lead had
      counted every second.
    lost: >-
      The rifles would not be silenced, and $lead lay at the edge watching the bubbles. It was far too long before
      anyone got to $other.
  - won: >-
      The enemy was driven off, and $other was pulled out of the water without his gear. $lead got well back from the
      edge as soon as he could.
    lost: >-
      The enemy kept the squad pinned along the bank, and getting $other out took far longer than it should have. $lead
      had been the nearest, and everyone knew it.
was-the-old-man-right:
  - won: >-
      $lead took the grenade out of $third’s hand, crawled out and silenced the rifle. $other had nothing more to say
      about anybody’s father.
    lost: >-
      $lead took the grenade and crawled out, but the rifle found him before he was in range. The throw fell short, with
      $other watching.
  - won: >-
      $third went out shaking, under the whole squad’s fire, and put the grenade where it had to go. $lead was left with
      what $other had said.
    lost: >-
      $third shook so badly that the grenade went wide, and the rifle kept firing. $other looked at $lead and did not
      need to say it twice.
  - won: >-
      They all stayed flat until the rifle ran dry, and rushed it during the reload. Nothing had been proved about $lead
      either way.
    lost: >-
      The squad waited for the rifle to run dry, but a second one took over when it did. $lead lay under them both with
      $other’s words in his ears.
  - won: The automatic rifle was put out of action. $lead caught himself working out how he would tell it to his father.
    lost: The automatic rifle drove the squad back, and $lead heard his father’s voice every yard of the way.
the-nearest-thing-they-have:
  - won: >-
      $lead crawled out and said all the Latin that he could remember, and $other grew quiet enough to be dragged in.
      The rites were worth nothing, as only $lead seemed to know.
    lost: >-
      $lead started out to play the priest, but the bursts drove him flat halfway. He shouted the words from there, and
      $other could not hear them.
  - won: >-
      Two men dragged $other in between rounds, fighting them all the way and still screaming for $lead to absolve him.
    lost: >-
      $other fought off the two men who came for him, since neither was $lead. The next salvo came down while they were
      still struggling.
  - won: >-
      The squad stayed down until the mortar quit, and then went out for $other. He had been making his confession at
      the top of his voice.
    lost: >-
      The barrage went on and on, and the squad lay under it listening to $other beg for a priest. $lead knew every word
      that was wanted.
  - won: The mortar stopped, and $other was brought in gripping $lead’s sleeve and calling him Father.
    lost: >-
      The mortar drove the squad off, and $other was hauled along at the last, unforgiven. $lead had the prayer running
      in his head for hours.
what-he-was-raised-on:
  - won: >-
      $lead ran out under the sniper’s fire and dragged $other in. Once they were behind cover, $lead walked away
      without a word.
    lost: >-
      $lead went out as ordered, with that word still in the air, and the sniper pinned him down beside the man who had
      said it.
  - won: >-
      Another man ran out and brought $other in, while $lead kept the sniper down. Everybody had heard the word, and
      nobody said that $lead should have gone.
    lost: >-
      The man who went instead had twice as far to run, and the sniper turned him back. $other went on screaming at
      $lead.
  - won: >-
      The squad hunted down the sniper first. By the time that it was done, $other had remembered $lead’s name and was
      using it.
    lost: >-
      The sniper could not be found, and $other lay out there a long time. $lead had to listen to everything else that
      the man had been raised on.
  - won: >-
      The sniper was driven off and $other was brought in. Neither he nor $lead pretended that the word had not been
      said.
    lost: >-
      The sniper held the squad off for as long as he liked. When $other was finally dragged in, the word came back with
      him, and $lead had not forgotten it.
negative-hold-your-position:
  - won: >-
      Nobody moved, and the enemy ran into a line with no gap in it. The radio released them afterward, and $lead
      covered the ten yards to $other at a run.
    lost: >-
      The squad held its place as ordered, and the enemy simply went around it. $lead had lain ten yards from $other the
      whole time for nothing.
  - won: >-
      They switched off the radio, and two men ran out and brought $other in. When it was switched on again, they
      reported that nobody had moved.
    lost: >-
      They switched off the radio, and two men went out for $other. They ran into the very fire that the order had been
      meant to keep them out of.
  - won: >-
      $lead threw a belt and talked $other through tying it, a turn at a time. The squad beat off the attack without
      having moved a yard.
    lost: >-
      The belt fell a yard beyond $other’s reach. $lead was still calling instructions when the enemy broke in from the
      side.
  - won: >-
      The firing died down, and they got to $other inside the five minutes. The voice on the radio wanted to know
      whether anyone had moved.
    lost: >-
      The squad was driven back, and it took much more than five minutes to reach $other. The radio was still telling
      them to hold their position.
a-head-and-one-shoulder:
  - won: >-
      $lead fired, and the soldier dropped away from $other’s neck. It was called a fine shot, and $lead did not say how
      much of it had been luck.
    lost: >-
      $lead fired, and missed the soldier by as much as he had feared. The squad had to fight a long way forward to get
      $other back.
  - won: >-
      The squad held its fire while two men circled behind, and the soldier backed right into them. $lead never had to
      find out about that shot.
    lost: >-
      The way around took too long, and the soldier got $other in among the enemy. Getting him back cost the squad the
      rest of the day.
  - won: The whole squad got up and ran at them, and the soldier let go of $other to save himself.
    lost: >-
      The squad got up to give chase, and the enemy’s rifles drove it flat again. It was hours before anyone got to
      $other.
  - won: >-
      $other was torn loose, and the attack fell back without its prisoner. $lead put down his rifle and wiped his
      hands.
    lost: >-
      The soldier dragged $other out of sight, and it took a long, bad fight to get him back. $lead had had the only
      clear line, and everyone knew it.
three-for-certain:
  - won: >-
      $lead shot all three gunners, and the fight went out of the enemy. Then he knelt down in the blood and started on
      $other’s leg.
    lost: >-
      $lead fired with $other clutching at his ankle, and got only one of the three. The other two set up the gun, and
      the time had been spent for nothing.
  - won: >-
      $lead put down his rifle and clamped both hands on $other’s thigh. The three gunners set up again, but the squad
      was waiting and knocked them out.
    lost: >-
      $lead got both hands on $other’s thigh and watched the three gunners trot to better cover. From there they swept
      the whole squad.
  - won: >-
      The squad dragged $other back out of range, with $lead holding the leg all the way. The three gunners were left an
      empty piece of ground.
    lost: The gun was set up again before they had dragged $other ten yards, and it chased the squad the whole way back.
  - won: >-
      The gun was put out of the fight, and somebody got a grip on $other’s thigh. $lead did not talk about the count
      that day.
    lost: >-
      The machine gun opened up from its new place and drove the squad back, hauling $other. $lead had had all three of
      them in his sights.
there-goes-his-medal:
  - won: >-
      $lead ran out and dragged in the officer, map case and all. $third finished his crawl with nobody covering him,
      and did not join in the congratulations.
    lost: >-
      $lead ran for the officer, and the rifles that he had been keeping down all turned on $third. The enemy got to the
      officer first.
  - won: >-
      $lead stayed and kept firing until $third was in. By then $other had the officer by the collar, and was already
      talking about the papers.
    lost: >-
      $lead stayed at his place, but one rifle was not enough to get $third moving. The enemy carried off their officer,
      map case and all.
  - won: >-
      They shot the officer where he lay, and $lead went on covering $third until the crawl was over. There was no more
      talk of medals.
    lost: >-
      They shot the officer where he lay, and his men saw it. The fire that came back pinned $third and drove off the
      rest.
  - won: >-
      $third reached cover, and the enemy fell back and left the map case. $lead and $other disagreed about who had
      earned what.
    lost: >-
      The enemy got their officer away and drove the squad back, with $third the last man out. Nobody’s picture was
      going to be in the papers.
all-present:
  - won: >-
      $other counted again and shouted for $lead, who answered by opening fire on the five. Caught from two sides, they
      ran.
    lost: >-
      The squad was still counting heads, and arguing over who was missing, when the five soldiers reached it. $lead saw
      it all from where he lay.
  - won: >-
      The squad fired at everything that moved, and stopped the five soldiers short. Some of it had been aimed at $lead,
      and nobody knew until he walked in.
    lost: >-
      The first thing that moved out there was $lead, and the whole squad fired toward him. The five soldiers came in
      from the other side.
  - won: >-
      The squad shifted its ground, and the five soldiers rushed an empty place. $lead made his own way back, and found
      that he had not been missed.
    lost: >-
      The squad got up to move just as the five soldiers came in range, and was scattered again. Nobody looked back for
      $lead.
  - won: >-
      The five soldiers were stopped before they reached the squad. $lead came in afterward, and $other asked where he
      had been.
    lost: >-
      The five soldiers got in among the squad and drove it off. It was a long time before anyone noticed that $lead was
      not there.
a-hole-for-one:
  - won: >-
      $lead climbed out, rolled $other into the hole and lay flat beside it while the salvo walked past. $other stared
      as if at a stranger.
    lost: >-
      $lead climbed out, but $other’s leg would not fold into the hole. The salvo came down with both of them in the
      open.
  - won: >-
      Everyone stayed put, and the rounds walked on over and stopped. $lead climbed out of the hole past $other, who did
      not say a word.
    lost: >-
      Everyone stayed put, and the mortar found the range and kept it. From the bottom of the hole $lead could see
      $other’s fingers on the rim.
  - won: $lead gave up the hole, and they ran with $other slung between them. The next salvo fell where they had been.
    lost: >-
      They could not run fast with $other and his broken leg, and the rounds walked faster. The salvo overtook them far
      from any hole.
  - won: The mortar quit, and they got a splint on $other’s leg. He did not mention the hole, then or later.
    lost: >-
      The barrage came down squarely on the squad and scattered it. What the men remembered afterward was how fast $lead
      had reached that hole.
almost-sure-he-was-dead:
  - won: >-
      The whole squad went back over the fifty yards and took the ground where $other lay. $third could not look at him.
    lost: >-
      The squad went back for $other, and the enemy had been counting on that. It was stopped halfway, with $lead still
      watching for the hand to move.
  - won: Two volunteers crawled out under the squad’s fire and dragged $other back. $lead had been right to look twice.
    lost: >-
      The two volunteers were driven back before they were near enough to tell. Nobody reached $other until the enemy
      chose to leave.
  - won: >-
      The squad poured fire on the ground where $other lay, and the attack broke. $lead was the first one out there
      afterward, running.
    lost: >-
      The squad poured fire on the ground where $other lay, and the enemy came around it. $lead kept seeing that hand.
  - won: >-
      The enemy gave up the fifty yards, and the squad got to $other. $third kept saying that he had been almost sure.
    lost: The enemy kept the ground, and $other lay out on it until dark. $lead could not stop thinking about the hand.
in-a-womans-handwriting:
  - won: >-
      Nobody moved until the gun had been knocked out, and then $lead was the first to reach $other. It shamed $lead how
      soon he looked at the shirt.
    lost: >-
      The gun could not be knocked out, and $other lay under it describing the envelope. $lead had to listen to every
      word.
  - won: >-
      $lead ran out through the smoke and dragged $other in. $lead waited until they were behind cover to ask about the
      letter.
    lost: >-
      The smoke thinned with $lead halfway out, and the gun drove him back. If there was a letter, it stayed inside
      $other’s shirt.
  - won: >-
      Two men worked around and took the gun from the side. $lead walked out to $other slowly, afraid of finding that it
      had been a lie.
    lost: >-
      The two men found the flank covered, and had to come back. $other had stopped shouting about the letter by then,
      and $lead did not know what to make of that.
  - won: >-
      The gun was silenced and $other was carried in. $lead stood by while they opened the shirt, trying not to look for
      an envelope.
    lost: >-
      The gun held them off until dark. $lead lay there the whole time, calling $other a liar and picturing the
      handwriting.
what-did-he-say:
  - won: >-
      $third ran out and dragged $other back, and nothing was waiting there after all. $lead let them think that he had
      known it.
    lost: >-
      $third ran out, straight into the thing that $other had been warning them about. Afterward $third asked again what
      $lead had heard.
  - won: >-
      The squad held back and looked, and found the enemy lying in wait just beyond $other. They were cleared out before
      anyone went for him.
    lost: >-
      The squad waited to learn what was out there, and the enemy used the time to close in. Everyone kept asking $lead
      what $other had said.
  - won: >-
      The squad went forward spread wide, watching every step, and the enemy gave way. They reached $other without
      anyone’s having to ask $lead again.
    lost: >-
      The squad went forward with its eyes on its feet, and the fire came from the side. $other’s shout had been a
      warning.
  - won: >-
      The enemy was driven off and $other was brought in. $lead stayed close, afraid that somebody would ask again what
      the words had been.
    lost: >-
      The squad was beaten back before it could reach $other. $third said that $lead had been near enough to hear, and
      could not understand it.
a-hundred-yards-on-those-legs:
  - won: >-
      $lead carried $other the whole hundred yards, the last half of it on will alone, while $third kept the enemy down.
    lost: >-
      $lead’s legs gave out at fifty yards, and he went down in the open with $other on top of him. The squad had to
      give up its ground to fetch them.
  - won: >-
      $third took $other on his own back and ran him to shelter, with $lead limping behind and firing. Nobody asked the
      reason until later.
    lost: >-
      $third put up his rifle to take $other, and with nothing to keep them down the enemy came on. $lead could not keep
      up even unloaded.
  - won: >-
      They laid $other down and fought from where they were, until the enemy gave it up. $lead’s legs were never put to
      the test.
    lost: >-
      They stayed to fight it out, on ground with no shelter, and the enemy worked around them. In the end they had to
      cover the hundred yards anyway.
  - won: They got $other to shelter, and the enemy drew off. It was some time before $lead could stand.
    lost: The enemy caught them strung out well short of shelter. $third had seen the way that $lead was moving.
three-words-underlined:
  - won: >-
      $lead put $other’s own hand on the artery and ran the note to a man who could read. The squad turned in time to
      meet the enemy behind it.
    lost: >-
      $lead let go of the artery and ran with the note, but the enemy reached the squad first. The three words had said
      that they were coming.
  - won: >-
      $lead kept his thumb where it was, and the squad faced outward and saw for itself what $other had seen. The enemy
      was stopped a few yards off.
    lost: >-
      $lead kept his thumb on the artery, and the attack came from the one side that nobody was watching. $other had
      been holding up the note the whole time.
  - won: >-
      The squad scrambled away from where $other was pointing, and the enemy’s fire fell on empty ground. $lead put the
      note in his pocket unread.
    lost: >-
      The squad took $other’s pointing the wrong way, and ran toward the danger. The note would have told them, if $lead
      could have read it.
  - won: >-
      The squad found the danger in time and beat it off. Later somebody picked up the note, and wondered why $lead had
      not just shouted it.
    lost: >-
      The squad found out the hard way what $other had seen. It was all there in three words, a foot from $lead’s face.
mine-still-wants-me-back:
  - won: >-
      $other put the letters back in his shirt and held the corner, and the attack broke on it. He did not take back
      what he had said to $lead.
    lost: >-
      $other was kept at the corner, and it was overrun as everyone had expected. $lead found some of the letters
      blowing around afterward.
  - won: $lead took the corner and held it until the enemy quit. $other tried to thank him, and was told to shut up.
    lost: $lead and $other were still arguing over whose wife was waiting when the enemy came through the empty corner.
  - won: >-
      The squad gave up the corner and closed in tight, and the attack could not break it. Nobody had to settle whether
      $lead’s wife wanted him.
    lost: >-
      The enemy took the empty corner and fired from it down the length of the squad, on the wanted and the unwanted
      alike.
  - won: >-
      The attack was beaten off, corner and all. That night $lead started a letter to his wife, and got as far as her
      name.
    lost: >-
      The corner went, and the rest of the position after it. What stayed with $lead was how sure $other had sounded.
fetch-me-first-and-we-are-square:
  - won: $lead dragged $third in first, and then went back under the gun for $other. $lead still owed every cent.
    lost: >-
      $lead took $third first, and the gun closed the way behind him. $other lay out there a long time, raising his
      offer.
  - won: >-
      $other was the nearer, or $lead said so, and both men were got in one after the other. $third never asked about
      the distance.
    lost: >-
      $lead judged $other to be the nearer and dragged him in, and then the gun would not let him back for $third.
      Everyone had heard the offer.
  - won: >-
      The squad knocked out the gun first, and both men were carried in together. $other considered that the offer had
      lapsed.
    lost: >-
      The gun could not be knocked out, and both men lay under it. $other kept on bidding, and $third never said a word.
  - won: >-
      The gun was silenced, and both men were brought in. $other did not bring up the money again, and $lead did not
      like to.
    lost: >-
      The gun drove the squad back, and it was a long time before both men were in. $lead was no less in debt, and now
      he owed $third something too.
you-wont-use-it:
  - won: >-
      $lead handed over his magazines, and $other stopped the attack with them. $other did not trouble to sort the
      fighters from the ones who had come for the wounded.
    lost: >-
      $lead handed over his magazines, and $other spent them on the men who were dragging off the wounded. There was
      nothing left for the ones who came to fight.
  - won: >-
      $lead kept his ammunition and fired it himself, at the armed men only, and the attack failed. The others were let
      go with their wounded.
    lost: >-
      $lead kept his ammunition, and was too slow in choosing whom to shoot. The enemy broke through beside him, where
      $other lay with an empty rifle.
  - won: >-
      The squad held its fire, and the enemy gathered up their wounded and went. They took the man who had had his hands
      up, too.
    lost: >-
      The squad held its fire for the bearers, and the fighters came in close behind them. $other yelled that he had
      told them so.
  - won: The enemy fell back, and $other was left with nobody to shoot. $lead had not forgotten the raised hands.
    lost: >-
      The enemy had seen what was done to the man who surrendered, and pressed on until the squad gave way. $other
      blamed $lead.
ten-yards-from-his-face:
  - won: >-
      $other stayed and called the targets, and $lead fired at blurs until the enemy left. By then there was nothing of
      the glasses worth picking up.
    lost: >-
      $other could not watch for two, and the enemy got close on $lead’s side. The squad fell back and left the glasses
      lying there.
  - won: >-
      $other dashed out under the squad’s fire and came back with the glasses in his fist. The first thing that $lead
      saw clearly was that grin.
    lost: >-
      $other got within a yard of the glasses before the fire pinned him, and a round smashed them as he watched. $lead
      could only ask what was happening.
  - won: >-
      The squad shifted to better cover, towing $lead by the belt, and beat the enemy off from there. The glasses stayed
      where they had fallen.
    lost: >-
      $lead fell over everything in the way, and the squad could go no faster than he did. The enemy caught it between
      one cover and the next.
  - won: The enemy was driven off, and somebody put what was left of the glasses into $lead’s hand.
    lost: The squad was driven back, with $lead hanging on to a sleeve. He could not have said whose it was.
tell-me-its-funny:
  - won: >-
      $lead laughed and kept the jokes coming, and $other lay quiet while the squad beat off the attack. The message for
      his wife went unspoken.
    lost: >-
      $lead tried to laugh, and it came out so wrong that $other looked down at himself. The screaming showed the enemy
      just where to aim.
  - won: >-
      $lead stopped smiling, and $other understood and gave him the message. $lead said it over to himself while he
      fired, until the enemy had gone.
    lost: >-
      $lead went serious and bent down to listen, but the enemy came on before $other had finished. Only half of the
      message had been spoken.
  - won: >-
      They picked $other up and ran him to cover, with $lead cracking jokes about the weight. There was time there to
      hear the message.
    lost: >-
      The fire caught them carrying $other, and they had to put him down in the open. $other could see $lead’s face by
      then, and did not ask again.
  - won: >-
      The enemy drew off, and $lead stayed beside $other and heard what the wife was to be told. He could not think of
      anything funny for days.
    lost: The squad was driven back, dragging $other, and there was no time for either the joke or the message.
a-body-to-get-behind:
  - won: >-
      Everybody went flat, the grenade blew, and the squad got up and beat off the attack. Only $lead knew which side of
      $other he had been lying on.
    lost: >-
      The squad was still face down from the grenade when the enemy ran in behind it. $other wondered later how $lead
      had come to be on his far side.
  - won: >-
      $lead kicked the grenade away as he got up, and the squad ran down the thrower before he could arm another. $other
      never knew what had been lying there.
    lost: The men got up to rush the thrower just as the grenade went off, and more came after it. The rush got nowhere.
  - won: >-
      The squad scattered, $lead shoving $other ahead of him, and the grenade blew where they had been. The enemy found
      no two men together to throw at.
    lost: >-
      The squad scattered out of its cover, which was what the grenade had been for. The enemy’s rifles were waiting.
  - won: >-
      The grenade went off, and the attack behind it was thrown back. $lead never told $other what he had thought of
      doing.
    lost: >-
      The grenade went off, and the enemy came in behind it and drove the squad out. $lead had had one second, and kept
      to himself how he had used it.
ten-thousand-to-be-first:
  - won: >-
      $lead dragged $third in first, under the squad’s fire, and then went back for $other. The order of the two trips
      had cost $lead ten thousand dollars.
    lost: >-
      $lead went for $third and passed up the ten thousand dollars, and the gun pinned them both short of cover. $other
      went on screaming figures.
  - won: >-
      The squad killed the gun first, and then carried in both men together. $other did not feel that anybody had earned
      the money.
    lost: >-
      The gun outlasted everything that the squad could do to it. $other’s price went up as they waited, and $third made
      no sound at all.
  - won: Under the smoke $lead and another man brought in both at once. Nobody had been first, so nobody was paid.
    lost: >-
      The smoke did not stretch to cover both men, and the gun fired into it until the rescuers gave up. $other and
      $third lay where they had fallen.
  - won: >-
      The gun was driven off, and both men were brought in. $lead could not help working out what ten thousand dollars
      would have bought.
    lost: >-
      The gun held the ground, and neither man was fetched for a long time. All the money that $other’s father had could
      not move it.
hated-by-three-live-men:
  - won: >-
      $lead kept the three men down until the machine gun gave itself away, and the squad destroyed it. $third saw the
      gun, and still would not speak to him.
    lost: >-
      $lead kept the three men down, but the gun never showed itself, and $other lay out there for hours. $third was as
      good as his word.
  - won: >-
      $third and his two men ran, and the squad poured fire on the spot that $lead pointed out. The gunner never got his
      head up, and $other was brought in.
    lost: >-
      $third and his two men ran, and the machine gun opened up just where $lead had said that it was. Then there were
      four in the open.
  - won: >-
      The squad worked around the flank and found the gun crew still watching $other. They took it from behind, and only
      then went to him.
    lost: >-
      The way around was long, and the gun had moved before they got there. $other had waited all that time, and $lead
      had nothing to show $third.
  - won: >-
      The machine gun was found and driven off, and $other was brought in. $third never quite admitted that $lead had
      seen it.
    lost: >-
      The machine gun opened up at last and drove the squad back from $other. Being right did not win $lead any friends.
please-just-until-it-is-over:
  - won: >-
      $lead said no and kept firing, and the rush broke a few yards off. $other lay beside him throughout, and said that
      he quite understood.
    lost: $lead kept his rifle, and the raiders came in through the place where $other had nothing to stop them with.
  - won: >-
      $other went forward with a shirt full of grenades and broke up the rush. $lead had been spared having to answer
      him.
    lost: >-
      $other went forward with the grenades, but the raiders were already too close for them. $lead still had his rifle,
      and it was not enough.
  - won: >-
      The squad fell back by twos, $other first, with $lead covering him. The raiders took the ground and did not care
      to come farther.
    lost: >-
      The raiders came on faster than the pairs could fall back, and it turned into a run. $other was still saying
      please.
  - won: The raiders were thrown back. $other thanked $lead very nicely, which was hard to bear.
    lost: The raiders broke in and scattered the squad, with $lead and $other still one rifle short between them.
it-looked-clear-then-too:
  - won: >-
      $other ran through the gap with the rest behind him, and there was no wire. $lead did not breathe until the last
      man was past.
    lost: They ran for the gap, and there was a wire in it after all. $lead had been looking right at the place.
  - won: >-
      $lead crossed the fire and went through the gap on his knees, feeling every inch. Then he called it clear, and
      $other came out behind him.
    lost: >-
      Searching the gap by hand took much more than the minute that $other had. The enemy closed in while $lead was
      still feeling for a wire.
  - won: >-
      The grenades tore the gap wide open, and $other ran out through the smoke. Nobody would ever know whether there
      had been a wire.
    lost: >-
      The grenades went off almost on top of $other, and choked the gap that they were meant to clear. The enemy kept
      him pinned behind it.
  - won: $other got out, and the enemy’s fire fell off. $lead went back afterward to look at the gap again.
    lost: >-
      The enemy drove the squad back before $other was clear. $lead had seen nothing in the gap, and no longer knew what
      that was worth.
an-apt-pupil:
  - won: >-
      $lead hit $other at the knees and lay on him until the sniper was driven off. For a man who did not care, $lead
      had moved very fast.
    lost: >-
      $other stepped out of the way of the tackle, smiling, and then the sniper had two men in the open to choose from.
  - won: >-
      The squad let $other stand, saw the flash when the sniper fired, and silenced him. $lead had watched with the
      rest, and found that it mattered.
    lost: >-
      The squad let $other stand there as bait, and the sniper fired, and nobody saw the flash. $lead had taught the
      lesson, and had to watch it.
  - won: >-
      The squad shot up everything that could hide a rifle, and the sniper cleared out. $other was left standing in the
      quiet until $lead brought him his helmet.
    lost: >-
      The squad spent its ammunition on every hiding place but the right one. The sniper started again, with $other
      still on his feet.
  - won: >-
      The sniper was driven off, and $other was got back under his helmet. $lead said that it had all been a
      misunderstanding, but could not explain how.
    lost: >-
      The sniper had it all his own way, and the squad crawled off dragging $other. The men looked at $lead as though he
      had done it on purpose.
until-he-is-quiet:
  - won: >-
      $third held on until the last of the raiders had gone by. $lead had to pry the fingers off $other’s face one at a
      time.
    lost: >-
      $third held on, but one of $other’s last kicks struck a canteen. The whole raiding party turned toward the sound.
  - won: >-
      $lead pulled the hand away, and the squad fired as $other dragged in a breath. The raiders, hit from a few yards
      off, never learned how few had done it.
    lost: >-
      $lead pulled the hand away, and the squad opened fire on far more men than it could fight. They turned and rolled
      over it.
  - won: >-
      The grenades all went off together among the raiders, and the squad got away in the confusion, hauling $other by
      the collar.
    lost: >-
      The grenades stopped only the nearest of the raiders. The rest came after the squad, and had $other’s moaning to
      follow.
  - won: >-
      The squad got clear of the raiding party. $third kept wiping his hand on his trousers, and would not look at
      $other.
    lost: >-
      The raiders heard, and came down on the squad with everything that they had. What had been done to $other had
      bought nothing.
he-says-that-it-does-not-hurt:
  - won: >-
      $lead put on $dead’s voice and said to lie down, and $other obeyed at once. Long after the enemy had gone, $other
      was still waiting to hear more.
    lost: >-
      $lead tried $dead’s voice, and $other called back that it could not be, since $dead was right there beside him.
      Then he stood up into the fire.
  - won: >-
      $lead crossed the fire and sat on $other until the enemy was beaten off. $other complained that they were crowding
      $dead.
    lost: The fire stopped $lead halfway, and he could only watch $other get to his feet, bareheaded and chatting.
  - won: >-
      $other stood up, and the enemy rose to aim at him, and the squad shot them as they showed. He seemed sorry that it
      was over.
    lost: >-
      $other stood up, and the enemy fired on him without showing themselves at all. The squad had left him there for
      nothing.
  - won: The enemy drew off, and $lead put $other’s helmet back on him. $other asked where $dead had gone.
    lost: The squad was driven back, and $other had to be dragged along with it, calling to $dead to keep up.
behind-the-bedsheet:
  - won: >-
      The squad fired low until the street was empty of anyone standing, and held the house. The bedsheet lay out there
      all day among the townspeople.
    lost: The squad fired into the crowd, and the soldiers came on over the fallen and took the house anyway.
  - won: >-
      The squad went out the back without firing, and the townspeople scattered as soon as they were no more use. The
      block would have to be taken again.
    lost: >-
      The squad went out the back, and found that the enemy had thought of the back. It lost the block, and had to fight
      its way off it.
  - won: >-
      The squad let the crowd reach the door, and pulled the soldiers out of it one at a time. The townspeople dropped
      the bedsheet and ran.
    lost: >-
      Soldiers and townspeople came through the door all together, and there was no room to tell them apart. The squad
      was forced out of the house.
  - won: >-
      The soldiers were stopped short of the house, and the crowd broke for the side streets. $lead did not count how
      many of the forty got there.
    lost: The enemy reached the door behind the bedsheet, and the squad lost the house and the block with it.
the-floor-above:
  - won: >-
      $other lit the charge, and they dragged the owner out as the upstairs came down. The grenades stopped, and he
      began digging with his hands.
    lost: >-
      The charge brought down the upstairs, but the enemy had already crossed to the next house. The owner’s wife had
      had no way to follow.
  - won: >-
      $lead took the squad up the staircase and cleared the rooms one by one. The owner’s wife was behind the last door,
      alive.
    lost: >-
      The grenades came bouncing down the staircase, and the squad got no higher than the landing. It left the house
      with the wife still upstairs.
  - won: >-
      While two men fired up through the ceiling, the rest came in by the roof and took the enemy from behind. The
      owner’s wife came down the stairs on her own feet.
    lost: >-
      The enemy had a man watching the roof, and the squad was caught half above and half below. It gave up the house,
      with the owner still pointing.
  - won: >-
      The upstairs was cleared and the grenades stopped. The owner let go of $lead’s arm and ran up to look for his
      wife.
    lost: >-
      The grenades drove the squad back into the street. The owner would not come, and stayed at the foot of the stairs,
      calling.
everything-past-the-smoke:
  - won: >-
      $lead threw the smoke, and the gunship burned everything beyond it. The squad reached $other, and nobody lifted
      the floors to look in the shelters.
    lost: >-
      $lead threw the smoke, and the gunship burned the houses with the families under them. The guerrillas were already
      too close to $other’s wall to be touched.
  - won: >-
      $lead sent the gunship home, and the squad took the houses one at a time until it reached $other. The families
      came up out of their floors at dusk.
    lost: >-
      $lead sent the gunship home, and the squad stuck at the second house. The guerrillas went on closing in on $other
      under an empty sky.
  - won: >-
      The squad fired over the roofs, and two men ran in under the noise and brought $other out. Not a house was burned.
    lost: >-
      The guerrillas soon noticed that the fire was all going high. They stayed at their sights, and pinned the two
      runners behind the wall with $other.
  - won: The guerrillas were driven out of the houses, and the squad got to $other’s wall.
    lost: The guerrillas kept the village, and the gunship ran low on fuel and left. Nobody got to $other until dark.
their-own-roofs:
  - won: >-
      The militiamen lay back down under $other’s rifle, and the flank held. They watched their houses burn to the
      ground, and did not speak to the Marines afterward.
    lost: >-
      The militiamen stayed at gunpoint, but not one of them would fire. The enemy came through their part of the line
      while the houses burned.
  - won: >-
      $lead let the militia go, and the squad stretched itself over the gap and held. Some of them came back before the
      end, black with soot, and picked up their rifles.
    lost: >-
      $lead let the militia go, and the squad was too few to fill their place. The enemy came in through the open flank.
  - won: Marines and militia ran to the burning houses together, drove the enemy off and got the families out.
    lost: >-
      The whole line got up and ran for the houses, and the enemy followed it in. The ground was lost, and the houses
      burned anyway.
  - won: >-
      The attack was beaten off on both sides of the village. The militiamen went to see what was left of their homes.
    lost: >-
      The flank gave way, and the enemy had the run of the village. The militia did not forget that $other had pointed a
      rifle at them.
ten-yards-behind-him:
  - won: >-
      $lead squeezed the handle, and the mines swept the slope and ended the attack. Then he went down to look for
      $other.
    lost: >-
      $lead fired the mines with $other still in front of them, and they stopped only the first wave. The second came up
      over the same ground.
  - won: >-
      $lead held the handle until $other dived over the line, and then blew the slope. The few who had come in with him
      were dealt with in the holes.
    lost: >-
      $lead waited for $other, and the enemy came in on his heels, past the mines. The fight was in the holes after
      that, and it went badly.
  - won: >-
      The squad went over the top and hit the enemy just as they were reaching for $other. They had not expected it, and
      fell back down the hill.
    lost: >-
      The squad charged out in front of its own mines, where $lead could not fire them. The enemy had the numbers, and
      drove it back up and over its line.
  - won: >-
      The attack was stopped on the slope, and $other was got back inside the line. He asked $lead how close it had
      been, and got no answer.
    lost: >-
      The enemy got onto the hill, and the squad was pushed out of its holes. $lead had hesitated, and it had done
      nobody any good.
the-end-bunker:
  - won: >-
      $lead dropped the grenade in, and the gun stopped. He was the first one through the door afterward, calling for
      $other.
    lost: >-
      $lead dropped the grenade in on $other and the sappers together, and one of them threw it back out. The gun went
      on firing down the trench.
  - won: >-
      $lead put away the grenade and went through the door, with the squad behind him. They killed the sappers at the
      gun and pulled $other out from under them.
    lost: >-
      The sappers were watching the door, and $lead never got past it. The gun swept the trench, and $other had to wait
      inside until they chose to leave.
  - won: >-
      The squad gave up that end of the hill and held the rest. The sappers left before dawn, and $lead went into the
      bunker to find $other.
    lost: >-
      The squad gave up the end bunker, and the sappers used it to take the next one. $other could be heard for a long
      way down the trench.
  - won: >-
      The bunker was retaken and its gun turned outward again. $other was brought out, and $lead did not mention having
      been on the roof.
    lost: >-
      The gun cleared the squad out of its own trench. Nobody got into the bunker, or to $other, until the sappers had
      gone.
holding-up-the-antenna:
  - won: >-
      $other stood on the skyline with the mast in his arms until the patrol’s position had gone through. Six strangers
      were fetched out, and never learned his name.
    lost: >-
      $other got the mast up, but the fire cut it down again halfway through the numbers. The patrol did not come back
      on the air.
  - won: >-
      The mast went from hand to hand, ten seconds each, with $lead counting aloud. The patrol’s position got through in
      pieces, and help reached it.
    lost: >-
      The signal broke every time that the mast changed hands. Every man had stood up in that fire, and the position
      never got through.
  - won: >-
      $lead switched off the set, and the squad stayed down and held the hilltop. Nobody asked afterward what had become
      of the patrol.
    lost: >-
      $lead switched off the set on six men, and the enemy came up the hill anyway. Then it was the squad that had no
      way to call for help.
  - won: The fire on the hilltop was beaten down, and the patrol’s position was passed along in time.
    lost: >-
      The fire kept the antenna down too long. When the set worked again $lead called the patrol for an hour, and nobody
      answered.
the-same-black-shirts:
  - won: >-
      $lead cut down all five, and nothing else got through that night. In the morning the militia came to look at the
      faces, and would not say whose they were.
    lost: $lead cut down all five, and they were militia, running to warn the squad. The VC came in right behind them.
  - won: >-
      The squad held its fire and tackled the five as they came through. They were militia, and they turned around and
      helped to stop the VC.
    lost: >-
      The squad held its fire, and the five were guerrillas. They were past $other and in among the Marines before
      anyone could get a grip on them.
  - won: >-
      $lead stood up with a flashlight, and it showed five terrified militiamen. The squad let them by and fired on the
      men who were chasing them.
    lost: $lead stood up with a light, and every VC rifle in the village fired at it. He never did see the faces.
  - won: The attack was beaten off by morning. $lead still could not have told one black shirt from another.
    lost: >-
      The VC got in among the squad in the dark and broke it up. Nobody ever established which side the five had been
      on.
holding-him-down:
  - won: >-
      $lead tore $other loose, and $third went forward and stopped the enemy with the grenades. $other lay with his arms
      over his head and would not watch.
    lost: >-
      It took too long to break $other’s grip. By the time that $third was on his feet, the enemy was too close for
      grenades.
  - won: >-
      $lead pulled the grenades out from under the two of them and went forward himself. When the firing stopped, $other
      was still holding $third down.
    lost: >-
      $lead took the grenades and went, but the enemy had had time to get close, and he was driven back. The squad had
      to pull out with $other and $third still in a knot.
  - won: >-
      They dragged $other and $third back in one piece, and the enemy did not follow. $other kept saying $dead’s name.
    lost: >-
      Dragging the two of them took three men off their rifles. The enemy came on unopposed, and the grenades were never
      thrown.
  - won: >-
      The enemy was stopped, and $other was finally talked into letting go. $third thanked him, when nobody else was
      near.
    lost: The enemy got in close and drove the squad out. $other had to be pried off $third, still sobbing about $dead.
he-walks-like-him:
  - won: >-
      $lead fired past $other’s head, and the man fell on the charge that he had been hugging. $other had to be shown
      the face before he would stop screaming.
    lost: >-
      $lead fired, and the man was a stray from another unit, hugging his helmet. The enemy came on while $other knelt
      there calling him $dead.
  - won: >-
      The squad held its fire, and the man lifted his head and was a lost Marine whom nobody knew. $other held on to him
      anyway until the shooting stopped.
    lost: >-
      The squad held its fire until it could see the face, and it was a sapper’s. He threw the charge with $other almost
      in his arms.
  - won: >-
      Somebody brought $other down, and the charge that the man was hugging went off over a squad lying flat. $other
      wept for $dead all over again.
    lost: >-
      $other outran the man who went to tackle him. The rest were flat on their faces when the charge went off and the
      enemy came in.
  - won: >-
      The attack was beaten off, and the man in the flak jacket was not $dead. $other kept saying that the walk had been
      just the same.
    lost: >-
      The enemy came through the smoke while every eye was on the flak jacket. The squad fell back, dragging $other, who
      was still calling to $dead.
calling-the-dead-mans-name-from-the-open:
  - won: >-
      $third took a man across the gun’s ground and brought $other back. $third told $lead afterward that it still did
      not make up for $dead.
    lost: $third went as he was told, and the gun pinned both rescuers beside $other. Now $lead had three men out there.
  - won: >-
      $lead kept everyone down, and $other screamed until the gun ran out of belts and left. $other had heard the order
      that left him there.
    lost: >-
      $lead kept everyone down, and the gun went on taking $other’s cover apart. The squad listened to him call $lead’s
      name, and then $dead’s.
  - won: The whole squad went for the gun, and $other ran when it turned. The crew did not wait for them.
    lost: The gun turned and stopped the squad in ten yards, and was back on $other before he had his feet under him.
  - won: The gun was silenced, and they got to $other. $lead’s hands did not start shaking until afterward.
    lost: The gun kept the squad from $other until dark. Nobody said $dead’s name to $lead, and nobody had to.
not-with-him-covering:
  - won: $other fired on $lead’s word and never let up, and $third crossed the twenty yards and broke the enemy’s hold.
    lost: >-
      $lead answered for $other, and the covering fire came late. $third was caught halfway, shouting that he had said
      so.
  - won: >-
      $lead crawled over and took $other’s place, and $third went at once and got the squad free. $other had lain there
      with nothing to do, in front of everyone.
    lost: >-
      The enemy saw the two men changing places, and moved up while nobody had the angle. $lead had shamed $other for
      nothing.
  - won: >-
      $other got up without a word and made the run himself, and it freed the squad. $third had nothing more to say
      about obeying.
    lost: >-
      $other made the run, but that left nobody with an angle to cover him. The enemy stopped him halfway, and the squad
      stayed pinned.
  - won: The squad worked itself free in the end. Nobody had settled whether $other could be trusted.
    lost: >-
      The enemy closed in while they argued, and the squad had to crawl out the way that it had come. $third and $other
      both blamed $lead.
close-enough-to-be-meant:
  - won: >-
      $lead threw, and the grenade silenced both rifles a few yards from $other. $lead went over that throw many times
      afterward.
    lost: >-
      $lead threw, and the grenade landed nearer to $other than to the enemy. The rifles kept firing on $third, and
      everyone had seen where it fell.
  - won: >-
      $lead put the grenade away, and the squad went over the cover and killed the two soldiers at arm’s length. $other
      saw who came over first.
    lost: >-
      The squad went in without the grenade, and the two rifles stopped it short. $third lay under them all the while.
  - won: >-
      $other broke from the cover, and $lead held the grenade until he was clear and then dropped it on both soldiers.
    lost: >-
      $other broke from the cover, and the two soldiers turned their rifles after him and shifted out of the way.
      $lead’s grenade burst on nothing.
  - won: >-
      The two soldiers were killed, and $third could lift his head. $other asked what $lead had been thinking while
      holding that grenade.
    lost: >-
      The two rifles drove the squad back. $lead could not have said whether he had been too slow for $other’s sake or
      for his own.
they-got-the-wrong-one:
  - won: >-
      The squad rushed the gunmen, who dropped $other and ran. $lead had had to pry $person’s hand off his belt to go.
    lost: >-
      The gunmen were ready for the rush, and fell back taking $other with them. They left him to be found later, when
      they had finished.
  - won: >-
      $person walked over, and the gunmen let $other go as promised. The moment that he was clear, the squad opened fire
      and got $person back too.
    lost: >-
      $lead unhooked the hand from his belt, and $person walked over. The gunmen sent $other back, and were gone with
      $person before the squad could fire.
  - won: >-
      $lead haggled with the gunmen until two men had got behind them. It was over in one burst, and neither $other nor
      $person had been given up.
    lost: >-
      The gunmen heard the two men coming and broke off the talk. They dragged $other farther away, and it was hours
      before the squad found him.
  - won: >-
      The gunmen were driven off without $person, and the squad got $other back. He had heard their offer, and wanted to
      know how long $lead had thought about it.
    lost: The gunmen got away, and left $other behind only when he slowed them down. They would be back for $person.
one-grenade-between-them:
  - won: >-
      One of the two crawled up with the grenade, and the gun stopped. $lead and $debtor never told the others how they
      had settled who would carry it.
    lost: >-
      $lead and $debtor took too long settling who would go, and the gun found their cover first. $other lay in the open
      all the while.
  - won: >-
      $lead and $debtor crawled up from two sides, and the gunner was watching the wrong one when the grenade came. The
      debt stood where it had.
    lost: >-
      There was room for only one, and the gun caught the second man looking for a way. $lead and $debtor were both
      pinned, with the grenade unthrown.
  - won: >-
      They threw smoke and dragged $other in, and left the gun firing at nothing. $lead still had the grenade, and
      $debtor still owed him.
    lost: >-
      The gun fired straight through the smoke, and nobody could get to $other. $debtor kept looking at the grenade on
      $lead’s belt.
  - won: The gun was knocked out and $other was brought in. $lead and $debtor did not agree on whether they were even.
    lost: The gun found the rest of the squad and drove it back. Whatever $debtor owed $lead, it had not helped $other.
a-name-after-every-shot:
  - won: >-
      $lead held $person down while the squad found the gunmen and silenced them. It took two more shots to do it, and
      $person knew both names.
    lost: >-
      $lead held $person down, and the squad could not find the gunmen. The voice went on calling, with a shot after
      each call.
  - won: >-
      The squad stood up and drew the fire, and the bystanders crawled away under it. With nobody left to shoot for
      $person’s sake, the gunmen went.
    lost: >-
      The squad stood up, and the gunmen drove it flat again and went back to the bystanders. $person had stopped
      pulling by the end.
  - won: >-
      $lead opened his hand, and $person walked out. The first gunman to fire showed the squad where they all were, and
      none got a second shot.
    lost: >-
      $lead opened his hand, and $person walked out into the open. The gunmen fired from a place that nobody was
      watching, and got away.
  - won: >-
      The gunmen were driven off, and those bystanders who could get up did. $person went from one to another of the
      rest.
    lost: >-
      The gunmen left in their own time, with several of the dozen bystanders lying still. $person would not look at
      $lead.
heels-in-the-dirt:
  - won: >-
      $lead ran the two men down and pulled the sack off $person’s head. Behind him $other had had to meet the knife
      alone.
    lost: >-
      $lead went after $person, but the two men had too long a start. $other had been left to the man with the knife for
      nothing.
  - won: >-
      The squad’s fire stopped the man with the knife a yard from $other. By then there was nothing to be seen of
      $person but two heel marks.
    lost: >-
      The man with the knife kept the whole squad busy, and then slipped off. He had done his job, and $person was gone.
  - won: >-
      The low shots brought down one of the pair, and the other dropped $person and ran. The man with the knife ran too.
    lost: >-
      The shots went too low, for fear of hitting $person, and the two men never slowed. Meanwhile nothing was keeping
      the knife from $other.
  - won: >-
      The raiders were driven off, the knife with them, and $person was found sitting in the dirt with the sack still
      on.
    lost: >-
      The diversion worked. When the rifles stopped and $lead could look up from $other, the heel marks led off out of
      sight.
ten-minutes-on-the-gun:
  - won: >-
      They piled the belts beside $other, and he gave them the whole ten minutes. From the new cover they beat off the
      attack, and went back for him.
    lost: >-
      They left $other with the belts, and the gun stopped after four minutes. The enemy caught the squad in the open,
      and nobody got back to him until much later.
  - won: >-
      Two men carried $other off, and $lead lay down behind the gun. $lead kept it going for ten minutes, and then ran.
    lost: >-
      Carrying $other slowed the squad, and the gun changed hands at the worst moment. The enemy was on them well short
      of cover.
  - won: >-
      They all stayed, and lay down on either side of $other’s gun. The enemy came until the belts were nearly gone, and
      then stopped coming.
    lost: >-
      They all stayed with $other, and there were as many of the enemy as there had seemed. The squad was overrun where
      it lay.
  - won: >-
      The squad came through the attack with the gun still firing, and $other was not left to the enemy. $lead never had
      answered his question.
    lost: >-
      The gun fell silent too soon, and the squad was swept back in pieces. $lead could still hear $other asking about
      prisoners.
walking-the-wrong-way:
  - won: >-
      $lead sprinted through the bursts, brought $person down and held on until the rockets stopped. His trouble was
      saved along with $person.
    lost: >-
      $lead ran, but a burst threw him flat, and $person groped on into the thick of it. $other said that at least they
      had tried.
  - won: >-
      The squad stayed down, and the rockets stopped before $person had quite reached them. $lead and $other did not
      mention what they had seen.
    lost: >-
      The squad stayed down, and $lead watched $person walk into the smoke. Then the rockets shifted onto the sensible
      men.
  - won: >-
      They went out with linked arms between salvos, and swept $person up and back. $other held on with the rest,
      shaking his head at $lead.
    lost: The next salvo came early, and broke the chain in the open. $person wandered on, not having heard a thing.
  - won: The rockets stopped, and $person was led in, deaf and blinking. The word with $lead was only put off.
    lost: >-
      The rockets scattered the squad, and it was a long time before anyone looked for $person. $other knew what $lead
      had seen, and when.
a-fist-in-the-wound:
  - won: >-
      $lead kept his fist in the wound through the whole barrage, while another man fetched $other. $person lived, and
      so did everything that $person knew.
    lost: >-
      $lead kept his fist where it was, but nobody could get through the shells to $other. $lead knelt over his own ruin
      and listened to the screaming.
  - won: >-
      $lead lifted his hand and went to $other, and got him under cover. Somebody else reached $person, barely in time,
      and $person had felt the hand go.
    lost: >-
      $lead lifted his hand and started for $other, and the shells pinned him halfway. $person had watched him leave,
      and $other was no better off.
  - won: >-
      They ran both ponchos out from under the mortars, with $lead trotting alongside, his fist still in $person’s
      thigh.
    lost: >-
      The mortars caught them loaded down with two ponchos. $lead’s fist was jolted out of the wound, and he could not
      have sworn that it was an accident.
  - won: The mortars stopped, and $person and $other were both carried off. $lead was a long time washing his hand.
    lost: >-
      The barrage broke up the squad, and help came late to $person and $other both. Nobody but $lead knew how hard he
      had been pressing.
wired-where-he-lies:
  - won: The squad kept the gun down while $lead crawled out and cut the wire. He brought $dead back whole.
    lost: >-
      The gun would not stay down, and it stopped $lead a few feet from the wire. He had to crawl back and leave $dead
      sitting there.
  - won: >-
      $other threw the hook and pulled, and the charge went off. The squad drove away the gun, and gathered what there
      was of $dead into one poncho.
    lost: >-
      $other pulled, and the charge left nothing to drag in. The gun ran the squad off before it could gather any of
      $dead.
  - won: The squad backed out from under the gun and left the trap unsprung. $dead sat in the open and watched them go.
    lost: >-
      The squad turned to leave $dead, and found that the enemy had closed the way behind it. It had to fight its way
      out with nothing.
  - won: The gun was driven off, and the squad brought away what it could of $dead.
    lost: The gun drove the squad off, and the enemy kept $dead to use again.
nothing-to-go-back-for:
  - won: >-
      $lead took the handset and called in every gun, and the mortar stopped. There was nothing of $left to go back for
      after that.
    lost: >-
      $lead called the guns down on the place where $left lay, and the mortar had already moved. It started again from
      somewhere else.
  - won: >-
      The squad went in on foot under the shells and took the mortar. $left was still there, and $lead kept his promise.
    lost: >-
      The squad started for the mortar on foot, and the shells broke it up halfway. It got no nearer to $left than that.
  - won: >-
      $lead walked the shells in a little at a time, until the mortar crew lost its nerve and ran. The last one fell
      well short of $left.
    lost: The shells fell too far short to trouble the mortar, which had the range before the holes were a foot deep.
  - won: >-
      The mortar was silenced. $lead stood looking toward the place where $left had been, until $other took back the
      handset.
    lost: The mortar drove the squad off, farther from $left than ever. Nobody reminded $lead of his promise.
all-he-has-to-do-is-call:
  - won: >-
      The squad laid a ring of fire around $lead, and the crawling men could not get through it. $keeper’s promise was
      left for another night.
    lost: >-
      The squad fired blind into the dark, and the crawling men came on underneath. $lead met them with a jammed rifle,
      and $keeper was not there.
  - won: >-
      Every rifle fired on the machine gun, and $keeper went across while it faltered. He reached $lead just ahead of
      the enemy, as he had said that he would.
    lost: >-
      $keeper started across, but the gun would not be kept down, and it pinned him halfway. $lead could hear him
      trying.
  - won: >-
      The whole squad went forward in the dark, with $keeper out in front, and the crawling men fled from around $lead.
    lost: >-
      The whole squad got up, and the machine gun swept it flat. $lead had to find his own way out from among the enemy.
  - won: >-
      The attack was beaten off, and $lead was got back inside the line. $keeper asked whether he would really have
      called.
    lost: >-
      The enemy overran the ground where $lead lay, and the squad did not find him until it was light. $keeper could not
      meet his eye.
the-paymasters-satchel:
  - won: >-
      $other let go of the strap and ran back under the squad’s fire. $lead watched the bills blow away, and owed
      $person as much as ever.
    lost: >-
      $other dropped the satchel and ran, but the squad could not keep the gun off him. It fell back with no money, and
      $lead still belonged to $person.
  - won: >-
      $other hung on while the squad took the gun, and came back with the satchel in his arms. There was enough in it to
      pay $person.
    lost: >-
      $other hung on, and the squad could not take the gun. It shot the satchel to rags in his hand, and the money with
      it.
  - won: >-
      They got a line to $other through the smoke and hauled him in, still holding the strap. Most of the bills had
      stayed in the satchel.
    lost: >-
      The line fell short and the smoke blew off, and $other lay behind the courier until dark. The wind had taken the
      money by then.
  - won: The gun was driven off and $other got back. He would not let $lead forget whose debt he had gone out for.
    lost: >-
      The enemy drove the squad back and recovered the satchel. $other had crawled out there for nothing, and $person
      would still be wanting to be paid.
is-that-everybody:
  - won: >-
      The count came up one short, and $lead said where $other was lying. The squad went back and got there just ahead
      of the enemy.
    lost: >-
      By the time that the count showed who was missing, the enemy was all around $other. The squad was thrown back, and
      $third asked why $lead had not spoken up.
  - won: >-
      $lead went back alone under the squad’s fire and came out of the smoke with $other on his shoulder. It changed
      nothing between them.
    lost: >-
      $lead went back, but the enemy was between him and $other by then. Not everyone believed that he had tried very
      hard.
  - won: >-
      The squad kept moving, reached good cover and stopped the enemy there. $other was found afterward, and $lead never
      admitted to having seen him.
    lost: >-
      The squad kept moving, and the enemy kept after it. It was a long time before anyone could go back for $other, and
      only $lead knew just where to look.
  - won: The enemy was beaten off, and $other was brought in. He wanted to know who had been the last to leave.
    lost: >-
      The squad was driven far from the place, and $other was not recovered until the enemy had gone. $third remembered
      whom he had asked.
the-last-magazine-between-them:
  - won: >-
      $lead threw his last magazine, and $other caught it and stopped the rush with it. Everyone had seen, as $third had
      promised.
    lost: >-
      $lead threw his last magazine, and it fell between them where neither could reach it. The enemy closed in on two
      empty rifles.
  - won: >-
      $lead kept the magazine and spent it a round at a time on the men closing in on $other. It lasted just long
      enough.
    lost: >-
      $lead kept the magazine, and could not stop them all from reaching $other. Nobody believed that he had been
      shooting his best.
  - won: >-
      The rest of the squad came across in a rush, and the enemy gave way. $lead still had the magazine, and nobody knew
      what he would have done with it.
    lost: >-
      The rest of the squad was stopped as soon as it stood up. $lead and $other were left to the enemy, with one
      magazine between them.
  - won: >-
      The enemy was thrown back, and the squad reached both men. $other looked at $lead’s rifle, to see what was left in
      it.
    lost: >-
      The enemy ran over both men’s cover before the squad could get there. $third had his own account of what $lead had
      done, and it was the one believed.
waiting-to-see-if-he-goes:
  - won: >-
      $lead got up first, on $other’s word, and the rest came up behind him and took the gun. After that they looked to
      $other again.
    lost: >-
      $lead got up first and drew all the fire, and the men who saw it stayed where they were. $third was left under the
      gun.
  - won: >-
      $other went without waiting for $lead, and one by one the men were shamed into following. They took the gun and
      got $third out.
    lost: >-
      $other got up and shouted to follow him, and the men looked at $lead and stayed down. The gun kept $third where he
      was.
  - won: >-
      The squad stayed down and fired, and $third crawled back under it a foot at a time. Whose squad it was had not
      been settled.
    lost: >-
      The squad’s fire was not enough to let $third move, and the gun kept him out there until dark. Nobody had taken an
      order from anyone.
  - won: The gun was knocked out and $third was got back. The men were still glancing at $lead whenever $other spoke.
    lost: >-
      The gun was never rushed, and the squad fell back raggedly, with $third last. $other held $lead to blame for all
      of it.
the-one-who-always-obeys:
  - won: >-
      $lead called for $other, and this time he came. They fought their way back together, while $third watched from one
      knee.
    lost: $lead called for $other, who took a long moment to think about it. The enemy got there first.
  - won: >-
      $lead called for $third, who ran the whole way across the open and drove the enemy off. $other had heard himself
      passed over.
    lost: >-
      $third came the instant that he was called, and the fire stopped him halfway. $other lay close by, not having been
      asked.
  - won: >-
      $lead told them both to stay, and worked at the jam while the squad fired over him. The enemy gave up a few yards
      short.
    lost: >-
      $lead told them both to stay, and both obeyed. The squad’s fire was not enough, and the enemy overran the place
      where he lay.
  - won: >-
      The enemy was beaten off, and $lead got back to the squad. He still did not know whether $other could be counted
      on.
    lost: >-
      The enemy drove the squad back, and $lead had to get himself out. $third told everyone that he would have come.
not-like-some:
  - won: >-
      $other was running before $lead had finished the order, and brought $third down short of the gun. Nobody made
      remarks about him after that.
    lost: >-
      $other hesitated for one second, and that was the one that was needed. $third ran on at the gun alone, and the
      squad was pinned trying to follow.
  - won: >-
      $lead ran out and tackled $third himself, and the squad covered them both without being told how. $other had not
      been asked.
    lost: >-
      $lead went after $third, and the gun pinned them both in the open. With nobody to give orders, the rest fell back.
  - won: >-
      The whole squad got up and went in behind $third, and the gun crew ran. He never learned that there had been no
      such order.
    lost: The squad got up and followed $third’s mistake, and the gun stopped them all in the open.
  - won: The gun was silenced and $third was fetched back. He said that he had only been doing as he was told.
    lost: The gun broke up the squad, with $third stranded far out in front. $third blamed $other for it, even so.
nobody-else-has-recognized-him:
  - won: >-
      The gun held off until $person had tumbled clear, and then stopped the rest a few feet from $third. $person never
      knew who had seen the face first.
    lost: >-
      The gun waited for $person to get clear, and by then the enemy was on top of $third. $lead had paid that for
      someone he hated.
  - won: >-
      $other fired on everything in the smoke, and the attack went down in front of the gun. $lead went out afterward to
      look for $person, not knowing what he hoped.
    lost: >-
      $other opened fire, and $person went out of sight in the smoke, but the enemy spread out and came on. $lead had
      known the face and said nothing.
  - won: $third fell back to the gun, and the riflemen picked off the enemy one at a time on either side of $person.
    lost: >-
      Aimed shots were too slow for so many. The enemy came in on $person’s heels, and followed $third right up to the
      gun.
  - won: >-
      The attack was stopped, and $person was brought in out of the smoke. $lead did not say how early he had known who
      it was.
    lost: >-
      The enemy broke in behind $person and drove the squad back. $lead was never sure what he had wanted the gun to do.
show-us-how-it-is-done:
  - won: >-
      $lead went before $man could, and dragged $other back under the squad’s fire. $lead had less to say about $man
      afterward.
    lost: >-
      $lead started out, and the fire drove him back before he was halfway to $other. $man made room for him behind the
      cover, and said nothing.
  - won: >-
      Nobody went, and $other lay still until the enemy was beaten off. $lead had stayed down exactly as long as $man
      had.
    lost: >-
      Nobody went, and $other screamed until the enemy drove the squad out of earshot. $lead knew now how it had been
      for $man.
  - won: >-
      $lead and $man went out together and brought $other back between them. Neither felt like settling anything
      afterward.
    lost: >-
      $lead and $man went out together, and were pinned side by side well short of $other. There was nobody left to
      blame.
  - won: The enemy drew off, and $other was brought in. $third asked whether $lead still thought that it was so easy.
    lost: The enemy kept them from $other until it was all over. Nobody listened to $lead on the subject of $man again.
one-was-enough:
  - won: >-
      $third ran, and $other, with a finger through the ring, could not pull it. They came back together, a step ahead
      of the enemy.
    lost: >-
      $third ran, and $other pulled the pin as he had said that he would. The enemy came on through the smoke before
      anyone could see what had come of it.
  - won: >-
      $lead held $third back, and the squad shot down every man who moved toward $other. When the enemy quit, it took
      some talking to get the grenade from him.
    lost: >-
      $lead held $third back, and the squad’s fire could not keep the enemy off $other. It was a long time before they
      got to him.
  - won: >-
      Two men crept up behind $other, and one closed a fist over the grenade. They hauled him back, cursing them in
      $dead’s name.
    lost: >-
      $other saw the two men coming and screamed at them to stop, and they had to. The enemy used the time to close in
      on all three.
  - won: The enemy was driven off before they could reach $other. He handed $lead the grenade with the pin half out.
    lost: >-
      The enemy drove the squad back, and nobody reached $other until they had gone. His threat had spared them nothing.
they-ran-too-easily:
  - won: >-
      $lead opened fire on the gun, and the rest joined in standing up and smothered it. $other and $third pulled up
      short and saw what they had been running at.
    lost: $lead fired, and the gun swung away from $other and $third and onto the rest, who had nothing to get behind.
  - won: >-
      The squad got down first, and then knocked out the gun from cover. $other and $third had had to take its opening
      burst alone.
    lost: >-
      The squad took cover, and watched $other and $third run on until the gun opened up. After that nobody could get
      near them.
  - won: >-
      The squad ran wide of the chase and hit the gun from the side, while its crew was still waiting for $other and
      $third.
    lost: The squad ran after $other and $third, and the enemy had left room in the trap for everyone.
  - won: >-
      The gun was put out of action, and $other and $third were fetched back. $other was still raging that some had got
      away.
    lost: >-
      The trap closed, and the squad had a long fight to get $other and $third out of it. Nothing had been paid for
      $dead.
holding-the-trigger-down:
  - won: >-
      $lead fired, and the gun stopped a yard short of $third. The enemy had already had enough, and $lead walked over
      to face $other.
    lost: >-
      $lead fired, and the gun stopped, and the enemy whom it had been holding got up and came on. The whole squad had
      seen where he aimed.
  - won: >-
      $lead ran across the open and dragged $other off the gun, with its fire a yard from $third. $other went on
      screaming $dead’s name with his hands empty.
    lost: >-
      $lead made the run, but the gun had swept over $third’s position before he got there. The enemy came back while he
      was wrestling with $other.
  - won: >-
      $third got up and ran, and the gun chewed up the place where he had been. $other fired until the belt ended, and
      by then the enemy was gone.
    lost: >-
      $third got up between $other’s fire and the enemy’s, and had nowhere to run. Then the belt ran out, and the enemy
      came on.
  - won: >-
      The enemy broke, and the gun was stopped short of $third. $other opened his eyes and asked what they were all
      looking at.
    lost: >-
      The gun swung on until it jammed, and the enemy came back and drove the squad off. $other remembered none of it.
go-toward-the-voice:
  - won: >-
      $third kept the gun going, and $lead crawled around in the smoke until he put his hand on $other’s boot. Everyone
      supposed that $lead had followed the voice.
    lost: >-
      $lead crawled out on a guess, and it was the wrong one. $third kept yelling that the voice was the other way, and
      could not understand it.
  - won: >-
      $third handed over the gun, went straight to the voice and brought $other in. Afterward $third asked why $lead
      could not have done that.
    lost: >-
      The gun fell silent while it changed hands, and the enemy came on through the smoke. $third had to turn back
      without $other.
  - won: >-
      The squad ceased fire, and everyone but $lead heard $other at once. $lead went where they were pointing, and
      brought $other in.
    lost: >-
      The squad ceased fire to listen, and the enemy heard $other too, and was nearer. $lead had heard nothing even
      then.
  - won: >-
      The attack was beaten off, and $other was found when the smoke cleared. $third said that the calling had never
      stopped.
    lost: >-
      The squad was driven back, and $other was not found until long afterward. $third kept saying that anyone could
      have heard him.
the-rifles-go-quiet:
  - won: >-
      $lead rose and fired, and one by one the other rifles joined him. $person staggered in with $other, and had
      noticed how long it took.
    lost: >-
      $lead rose and fired, and nobody else did. He drew everything, and $person went down under $other well short of
      cover.
  - won: >-
      The squad stayed down, and $person carried $other the whole way in without one shot to help. Then $person looked
      along the line at each cold rifle.
    lost: The squad stayed down, and $person fell with $other in the open. The enemy, hearing no rifles, came on.
  - won: >-
      $lead ran out and took $other off $person’s back, and the men would not leave $lead uncovered. All three came in
      under the squad’s fire.
    lost: >-
      $lead ran out to take $other, and the rifles behind him stayed quiet too long. Then there were three pinned in the
      open.
  - won: The enemy was driven off, and $person got $other in. Several men explained that their rifles had jammed.
    lost: >-
      The enemy pressed in on a silent squad and drove it back, with $person and $other the last to get clear. Everyone
      knew who had stopped firing.
whichever-turns-his-back:
  - won: >-
      $lead took $third on his shoulders and gave $other his back for thirty yards. Every round from behind him went
      toward the enemy.
    lost: >-
      Neither $lead nor $other would be the one to turn his back. They were still watching each other when the enemy
      closed in, and $third’s minutes were gone.
  - won: >-
      $lead and $other carried $third between them, where each could see the other’s hands. They made the thirty yards
      without a shot to cover them.
    lost: >-
      $lead and $other both took hold of $third, and with nobody firing the enemy stood up and took aim. They had to
      drop him halfway.
  - won: >-
      $lead and $other stayed, each with one eye on the other, and held on until the squad fought through to them and
      took up $third.
    lost: >-
      The squad could not get through, and $third’s few minutes went by many times over. $lead and $other sat them out
      with their rifles not quite pointed at each other.
  - won: >-
      The attack was beaten off, and $third was got back. Neither $lead nor $other told what had been said behind that
      cover.
    lost: >-
      The enemy overran the scrap of cover, and $third was got out very late. $lead and $other each said that the other
      would not go.
eleven-canteens-on-a-belt:
  - won: >-
      $lead went out through the smoke and dragged $other in, cursed all the way for it. The canteens lay in plain sight
      while the gun holed them one by one.
    lost: >-
      $lead got to $other, who would not let go of the canteens, and the smoke thinned while they fought over it. The
      gun pinned them both and emptied all eleven.
  - won: >-
      $lead took the canteens out of $other’s hands and brought them in, and the weakest drank. They went back for
      $other after dark.
    lost: >-
      $lead took the canteens and left $other, and the gun holed them on the way back. There was no water, and no smoke
      for a second trip.
  - won: >-
      The whole squad went for the gun on what strength it had left, and took it. They carried $other in with all eleven
      canteens on his chest.
    lost: >-
      The men were too weak with thirst to rush anything, and the gun stopped them in a few yards. $other and the water
      stayed where they were.
  - won: >-
      The gun was driven off, and $other was brought in with some of the canteens still full. Nobody eyed anybody’s
      share that night.
    lost: The gun held the ground until dark, and by then the canteens had drained into the dirt around $other.
a-tall-man-in-a-rice-sack:
  - won: >-
      $other fired through the tall man and broke the rush behind him. It was some time before $lead could make himself
      go and lift the sack.
    lost: >-
      $other fired, and the tall man fell, but the grenades were already in the air. The squad was driven off without
      learning who had been under the sack.
  - won: >-
      $lead stopped the gun, and the squad met the rush hand to hand and threw it back. The tall man was hustled away in
      the retreat, with the sack still on.
    lost: >-
      $lead stopped the gun, and the enemy came into grenade range behind the tall man. They broke the squad, and took
      him away with them again.
  - won: >-
      A man came in from the flank and knocked the tall figure flat, and $other’s gun cut down the rush over them both.
      Then $lead went out to untie the sack.
    lost: >-
      The man on the flank could not get there in time, and the gun waited for him too long. The grenades came in from
      behind the American boots.
  - won: >-
      The rush was stopped just outside grenade range. $lead went forward afterward, looking for a pair of American
      boots.
    lost: >-
      The enemy broke in behind the tall man and drove the squad back. $lead never learned whether it had been $person.
he-does-not-know-whom-he-is-holding:
  - won: >-
      One shot was fired from the squad’s own side, and $third’s grip came loose. $other dragged him out of the open
      before the gunner had the range.
    lost: >-
      There was no clear shot at $third with $other thrashing in the way. While the squad watched the two of them over
      its sights, the gunner found the range.
  - won: >-
      Two men ran out into the fire and pried $third’s arm from $other’s throat. They all tumbled into cover together,
      and the gunner lost his chance.
    lost: >-
      $third took the two rescuers for the enemy, and held on all the harder. That gave the gunner four men in the open
      to shoot at.
  - won: >-
      Every rifle turned on the gunner until he quit. In the quiet $third slowly let go of $other, and asked what had
      happened.
    lost: >-
      The gunner was too well dug in for rifles. He went on firing, and $third went on holding $other up in front of
      him.
  - won: The gunner was driven off, and $third’s arm was finally worked loose from $other’s throat.
    lost: The gun drove the squad back, and it was a long time before anyone could get $other out of $third’s grip.
now-he-is-calling-another-name:
  - won: >-
      Half the squad went out toward the screams, and saw the ambush before it saw them. They came back with $other, who
      was still asking for $dead.
    lost: >-
      The ambush was just where $third had said it would be. The rescuers were driven back through the dark, with $other
      still calling after $lead.
  - won: >-
      The squad lay still and listened to $other scream $lead’s name, until the enemy gave up waiting and left. Only
      then did anyone go out for him.
    lost: >-
      The squad lay still, and heard nothing but $other. Under cover of that noise the enemy crept in close and opened
      fire.
  - won: >-
      The whole squad fired at the sound of $other’s voice, and the ambush around it broke and ran. Nobody was in a
      hurry to be the first one out there.
    lost: >-
      The volley showed the enemy where every rifle was. So much fire came back that nobody could tell whether $other
      was still calling.
  - won: The enemy was driven off into the dark, and the squad found $other where the calling had come from.
    lost: >-
      The enemy held the ground around $other for as long as it liked, and $lead could get no nearer than the sound of
      his own name.
orders-for-absent-men:
  - won: >-
      $other kept running and calling to the dead, and the squad got the gunner as he rose for the shot. The enemy
      counted too many rifles, and crept away.
    lost: >-
      Nobody could find the gunner, who was waiting at $other’s next stop. The bluff ended there, and the assault came
      in.
  - won: >-
      $other got down, and the enemy heard how few were left and came on. The squad was ready, and threw the assault
      back without $first and $dead.
    lost: >-
      Once $other stopped shouting, the enemy needed only a moment to finish the count. The assault swept the squad off
      its ground.
  - won: >-
      They all ran and fired and bawled out names, $first’s and $dead’s among them. The enemy wanted no part of a whole
      platoon, and withdrew.
    lost: >-
      The enemy noticed that the same few voices kept turning up in different places. The assault caught the whole squad
      on its feet and out of cover.
  - won: >-
      The enemy drew off without ever getting a true count. $other called to $first and $dead once more before he
      stopped.
    lost: The enemy worked out that nobody was answering to $first’s name or $dead’s, and rushed the few who were left.
an-arm-raised-after-every-burst:
  - won: >-
      $lead fired, and the man fell with his arm half raised. The mortar rounds wandered off and stopped, which might
      have been proof and might have been luck.
    lost: >-
      $lead shot the man down, and the next round fell closer than the last. The mortar kept coming until the squad ran.
  - won: >-
      $lead held his fire while a man ran out between bursts and hauled $other in. When the shelling ended the
      Vietnamese was gone, and nobody knew what he had been.
    lost: >-
      $lead held his fire, and the arm went up again. The next rounds fell between $other and the man sent to fetch him,
      and the squad was shelled off its ground.
  - won: >-
      The squad ran in under the arc of the shells, and the mortar crew fled. $lead never had to find out what the
      raised arm meant.
    lost: >-
      The mortar was too far off, and its rounds followed the squad every step of the way. Behind them the arm went on
      rising and falling.
  - won: >-
      The mortar quit before it had crept the last few yards, and they got to $other. Nobody could say for sure what the
      man had been waving at.
    lost: >-
      The mortar rounds walked right into the squad and scattered it. $lead never learned whether one quick shot would
      have stopped them.
he-swears-that-he-will-never-tell:
  - won: >-
      The squad rose and fired, and $lead ran out and dragged $other in by the collar. When the shooting was over, the
      men had not forgotten what they had heard.
    lost: >-
      The covering fire was too thin, and $lead was driven back halfway. To $other it looked like just what he had
      feared, and he screamed that too.
  - won: >-
      The squad worked around the gun and killed it, while $other lay in the open promising never to tell. $lead got to
      him afterward, with everybody watching.
    lost: >-
      The gun could not be reached, and nobody went out. The men had a long time to listen to $other, and to look at
      $lead.
  - won: >-
      They all went out under the smoke and brought $other back among them, while the gun fired blind. $lead had no
      chance for a word with him alone.
    lost: >-
      The smoke thinned with the whole squad in the open, and the gun pinned them there. Every man was now near enough
      to hear what $other was promising $lead.
  - won: The gun was driven off, and $other was brought in. Nobody had asked yet what he had sworn never to tell.
    lost: >-
      The gun kept everyone from $other until the enemy chose to leave. By then there was not a man who doubted that
      $lead had something to hide.
me-first-or-i-talk:
  - won: >-
      $lead shouldered $third and got him to cover ahead of the next rounds. Behind them $other had begun to shout what
      he knew.
    lost: >-
      The next rounds came down before $lead had carried $third ten yards, and pinned them there. $other had seen the
      choice made, and it had gained nothing.
  - won: >-
      $lead carried $other in, broken ankle and all, and the mortar let up long enough for a second trip. $third had
      lain bleeding through the whole of the first.
    lost: >-
      $lead carried $other in, and then the shells closed the way back. $third lay out there until the mortar was done.
  - won: >-
      Two more men ran out through the shelling, and $third and $other came in together. $lead never had to show which
      one he would have picked.
    lost: >-
      The next rounds caught the rescuers on their way out, and drove them flat. $lead was left between $third and
      $other, with the choice still to make.
  - won: The shelling lifted, and both men were brought in. $other watched $lead the whole way.
    lost: >-
      The mortar scattered the squad before both men could be brought in, and nothing was settled between $lead and
      $other.
he-would-do-it-for-you:
  - won: >-
      $other ran out through the fire and heaved the debris off $lead’s leg. They reached cover together, one of them
      owing far more than the other knew.
    lost: >-
      $other ran out and strained at the debris, but it would not shift. The gunner found the range with both of them in
      the open.
  - won: >-
      The squad went after the gun and killed it, while $lead lay pinned and listened. By the time that $other came to
      dig him out, there was no risk in it.
    lost: >-
      The squad could not get near the gun. $lead lay under the debris for as long as the gunner cared to shoot, with
      $other a short run away.
  - won: >-
      $third stopped yelling and went himself, and got the weight off $lead’s leg. $other covered them both until the
      gunner gave up.
    lost: >-
      $third had much too far to go, and the gun drove him to the ground halfway. $lead stayed pinned, with $other still
      the only one near enough.
  - won: The gunner was driven off, and $lead’s leg was worked free of the debris.
    lost: >-
      The gun held the squad off, and $lead lay under the debris until the enemy left. He had plenty of time to think
      about what he had done to $other.
the-only-clear-throw:
  - won: >-
      $lead threw, and the gun stopped with $third’s cover almost gone. Nobody called out to $other right away, and
      $lead could not have sworn why he had thrown so well.
    lost: >-
      $lead threw, and the grenade burst nearer to $other than to the gun. The gun went on firing, and $lead was left to
      wonder about his aim.
  - won: >-
      The squad worked around to the side and shot the crew off the gun, just as the last of $third’s cover went. $lead
      still had the grenade.
    lost: >-
      Going around took too long. The gun cut away the rest of $third’s cover and then turned on the squad, with the
      grenade still in $lead’s hand.
  - won: >-
      The squad drew the gun’s fire, and $third bolted from what was left of his cover. With nobody pinned, the enemy
      pulled out, never having noticed $other.
    lost: >-
      The gunner would not be drawn, and was waiting when $third ran. The squad fell back, with $other still lying a few
      yards from the gun.
  - won: >-
      The machine gun was put out of action, and the rush ended with it. $lead was slow to walk over to where $other had
      been lying.
    lost: >-
      The machine gun stayed where it was, and the squad gave up the ground. $third did not forget who had had the only
      clear throw.
a-present-from-a-friend:
  - won: >-
      $lead crossed the open ground with the firing pin, and $other’s rifle was working when the enemy reached it.
      Afterward there was the question of how $lead had come by the pin.
    lost: >-
      The fire was too heavy for anyone to cross. The enemy came in past $other’s useless rifle and rolled up the flank.
  - won: >-
      The squad held its places and beat off the attack, with no help from the flank or for it. The firing pin stayed in
      $lead’s fist throughout.
    lost: >-
      Nobody went to $other, and the enemy walked in through the one place where there was no shooting. $lead fell back
      with the pin still in his hand.
  - won: The whole squad shifted over to $other, and the enemy, creeping toward one silent rifle, ran into all the rest.
    lost: >-
      The squad shifted toward $other, and the enemy came straight through the center that it had left. $third’s present
      had cost them the position.
  - won: >-
      The attack was stopped before it could turn the flank. $other would want to know what had been wrong with his
      rifle.
    lost: The enemy broke in on $other’s flank, and the squad was driven out for want of one firing pin.
it-will-be-one-of-their-bullets:
  - won: >-
      With every weapon in plain view, $other had to wrap the pistol up again and use his rifle. The enemy was beaten
      off, and $person never looked around.
    lost: >-
      The men were so busy watching one another’s hands that the enemy got in close. In the scramble to get away, $lead
      lost sight of $other and the pistol.
  - won: >-
      $other crawled up beside $person, where no shot could pass for the enemy’s. The two of them fired shoulder to
      shoulder until the attack quit.
    lost: >-
      $other was pinned down halfway, still behind $person and now out of $lead’s reach. The enemy pressed in, and the
      squad had to give way.
  - won: >-
      $person went back first, with too many men in between for $other to get a shot. The squad broke away cleanly
      behind.
    lost: >-
      The enemy came on as soon as the squad rose, and the withdrawal turned into a run. $lead could not tell where all
      the shots were coming from.
  - won: >-
      The enemy was driven off before $other found his moment. $person got up from cover, and the pistol went back into
      its wrapping.
    lost: >-
      The enemy drove the squad back in disorder. $lead had listened through all of it for the sound of one pistol, and
      could not be sure.
