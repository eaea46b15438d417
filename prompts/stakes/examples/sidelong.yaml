# Model-written and model-labelled stakes that make sense only with their scene.
- aim: false-alarm
  examples:
    - the dog tags in the ashes aren't Coyote's | The squad is raking through a burned amtrac.
    - the old man we shot really was VC | They are about to turn the body over.
    - the sniper is a grown man and not the girl from the well | Chameleon is walking out to check his kill.
    - her name isn't on the list | The district police are reading out names.
    - it was only a monkey | He emptied a magazine at a noise.
    - the body under the poncho is a stranger | The boots look familiar.
    - the blood isn't mine | His trousers are soaked.
    - it's just a pig in the wire | The flares are up and everyone is standing to.
    - the telegram is for some other Miller | The chaplain is walking this way.
    - the hut was empty | He has already thrown the grenade.
    - the lump is nothing | The doctor has gone quiet.
    - the basket's only got fish in it | A woman is running at the checkpoint.
    - it wasn't my round that hit him | The surgeon has the slug in a dish.
    - the ticking is just a watch | Something in the dead man's pack.
    - the barber isn't VC | The razor is at his throat.
    - that smell is a dead buffalo | They are looking for a missing patrol.
    - the voice on the radio isn't Dwyer | Someone is calling for help in English.
    - the kid is only holding a mango | He has something round behind his back.
    - Billy Ray isn't on the casualty list | His cousin's company was overrun.
    - the test comes back negative | He meets his fiancee in a week.
    - she's not pregnant | The letter has been three weeks coming.
    - the snake is the harmless kind | There are two small holes in his wrist.
    - what I shot was a monkey | Something has been lying in the wire all night.
    - the tracks are old | Sandal prints circle the place where they slept.
    - her brother isn't among the dead | The bodies are being laid out.

- aim: sure-thing
  examples:
    - the tattoo is spelled right | The bandage is about to come off.
    - the tattoo says what I think it says | The interpreter is trying not to smile.
    - map on the dead officer is genuine | Locker has found it sewn in a lining.
    - the smoke grenade is the right color | The labels have soaked off.
    - the water's safe to drink | The well smells of almonds.
    - the claymore's facing the right way | He set it in the dark.
    - the ruby is real | He paid three months' wages for it.
    - the kid's directions are good | He drew them in the dirt for a can of peaches.
    - I've got the right grid | The guns are waiting.
    - the boots fit | The only pair left.
    - the rumor about Hawaii is true | It came from a cook.
    - the Rolex isn't a fake | Bought from a boy in Da Nang.
    - my math is right | He has worked out the range on a ration box.
    - the tattoo artist gets her name right | He is copying from a napkin.
    - the mushrooms are the good kind | Four days without resupply.
    - it's the right hill | They have been climbing since dawn.
    - the scout really is on our side | Their guide has led them into a ravine.
    - the well water is ok to drink | He has had two canteens.

- aim: overlooked
  examples:
    - Colonel says carry on, Marine and keeps walking | Skid has a live chicken inside his shirt.
    - MPs go right past our door | Three men are hiding in an off-limits bathhouse.
    - the general doesn't stop in front of me | He is wearing two left boots.
    - gunny skips my footlocker | Surprise inspection.
    - the sentry waves us through | The pass is a laundry ticket.
    - the captain doesn't look up | Coyote is on the roof with his flag.
    - shore patrol picks the next bar | They are out after curfew.
    - the major inspects somebody else's rifle | His is rusted shut.
    - Top doesn't call on me | He has not read the orders.
    - the inspecting officer moves on | The puppy is in the helmet.
    - nobody counts heads at formation | Two men are still in town.
    - the MP jeep keeps going | They are lying in the ditch with the generator.

- aim: lull
  examples:
    - Christmas truce holds | The men have lit candles on the sandbags.
    - nothing happens on my birthday | He turns nineteen at midnight.
    - one quiet night | They have been hit six nights running.
    - no mortars till the movie's over | A bedsheet is hung between two trucks.
    - the Tet ceasefire is real | Firecrackers in the village.
    - charlie takes the night off | Everyone is too sick to stand watch.
    - the ambush is a bust, nobody comes | His last night in the bush.
    - they hold their fire while we get our dead | A man is walking out with a white undershirt.
    - the other side sings back | Christmas Eve across the valley.
    - we get through Sunday with no incoming | The chaplain has set up on the ammo boxes.

- aim: come-off
  examples:
    - the still doesn't blow up and the raisin jack is drinkable | A contraption has started to whistle.
    - my tomato plant survives the move | It lives in an ammo can.
    - the kite flies | Made from a map and a poncho.
    - the projector holds out til the last reel | Movie night.
    - the stew is edible | Six kinds of C-rations and a snake.
    - the cake rises | The oven is an ammo box and a lump of C-4.
    - the seeds from home come up | He has watered them from his canteen.
    - the shower works | A drop tank on stilts.
    - our christmas tree lights up | Flashlight bulbs and a radio battery.
    - the eggs hatch | He has kept them in his helmet liner.
    - the ice cream freezes | They are using a fire extinguisher.
    - the photo comes out | Developed in a helmet.
    - the bread comes out like my mother's | He has traded for flour.
    - my corn gets knee high | Six stalks behind the latrine.
    - the surfboard floats | Carved from a wing tank.
    - the pizza works | Crackers, ketchup and canned cheese.

- aim: small-ailment
  examples:
    - the leech comes out without surgery | It has gone somewhere very personal.
    - the dentist pulls the right tooth | He smells of gin.
    - it isn't the clap | He goes to Hawaii to meet his wife on Friday.
    - the boil bursts on its own | The corpsman is sharpening something.
    - the hiccups stop | Third day.
    - the rash clears up before R&R | It has reached his belt.
    - I get the bug out of my ear | It has been walking around since midnight.
    - the runs hold off until we stop | Six miles to go.
    - the ring comes off without cutting | His finger is purple.
    - my hangover lifts by formation | Rice wine.
    - doc gets the fishhook out | It is in his backside.
    - the crabs are gone | He has tried kerosene.

- aim: pest
  examples:
    - I catch the rat | It has eaten a hole in the birthday cake.
    - the snake goes out the way it came in | Temple has woken with a krait on his poncho liner.
    - the rat dies | It has eaten his mail.
    - the scorpion walks off my neck | Nobody is breathing.
    - we smoke the hornets out | They have nested in the latrine.
    - I finally get that lizard | It shouts obscenities all night.
    - the cobra leaves the bunker | It is between them and the door.
    - my trap works | The rat is called Ho.
    - the ants pick somebody else's cot | A column of them is crossing the floor.
    - the centipede isn't in my boot anymore | He saw it go in.
    - kill the mosquito | There is exactly one in the net.
    - the rock apes quit throwing things | Third night on the ridge.

- aim: remember
  examples:
    - I remember what her voice sounds like | The tape from home has been ruined by damp.
    - I can still picture my kid's face | The photograph went in the river.
    - the second verse comes back to me | His mother used to sing it.
    - I remember how the kitchen smelled | Lying in a wet hole.
    - I get the words of the prayer right | He has not said it since he was nine.
    - I can remember Dwyer alive | All he sees is the poncho.
    - I remember my own phone number | The operator is waiting.
    - her face comes back | He has stared at the snapshot until it is only dots.
    - I dream about home for once | First night on a cot.
    - I can name every street on my paper route | It is how he stays sane on watch.

- aim: be-punished
  examples:
    - i want Bull to hit me back | Deadwood is drunk and has swung twice.
    - Ram chews me out like I deserve | Everyone has been very kind since the accident.
    - somebody says it was my fault | The inquiry has cleared him.
    - the captain presses charges | He has turned himself in.
    - she screams at me | The widow has only bowed.
    - Jesus stops forgiving me and gets mad | He lost two fingers.
    - they bust me to private | He does not want the stripe after the ridge.
    - the priest gives me a real penance | Three Hail Marys is an insult.

- aim: feel-again
  examples:
    - I feel something. anything | Raven is looking down at a man he has known for two tours.
    - I can look at a kid without checking his hands | Children crowd around at a market.
    - I cry at the service like everybody else | He has been dry-eyed since Tet.
    - it still bothers me | He is eating lunch beside the bodies.
    - I laugh and mean it | The USO comic is trying hard.
    - I'm glad to see her | His wife is at the arrivals gate.
    - the sunset looks like a sunset | All he sees is fields of fire.
    - I miss home | The letter has left him cold.
    - I'm scared again, like a normal person | He has stopped ducking.

- aim: be-taught
  examples:
    - Professor teaches me long division and doesn't make a big deal of it | Cowboy has signed up for the equivalency test.
    - Chameleon shows me how he walks so quiet | Temple has been trailing him around the perimeter.
    - Chameleon teaches me to swim | There is a river crossing on Friday.
    - Lien teaches me the song | She sings it over the laundry.
    - Raven shows me how to read a trail | He leaves in nine days.
    - Big White teaches me the dap | Jewel keeps getting it wrong.
    - Cowboy teaches me three chords | One guitar, five strings.
    - Saint shows me how he deals seconds | A slow afternoon.
    - doc teaches me to start an IV | There is only one corpsman now.
    - Jesus teaches me to dance before Sydney | Behind the water trailer.
    - prof helps me learn my letters | Bull has a primer hidden in his pack.
    - the old man shows me how to throw the net | Dawn on the river.

- aim: get-moved
  examples:
    - I want to be moved to Bravo, away from Saint | Jewel has asked for a word in private.
    - I walk behind Chameleon, not in front of Bull | Raven is setting the order of march.
    - I get a different hole partner | Skid talks in his sleep.
    - Ram puts me back with Alpha | He has been on loan for a month.
    - I'm not next to the radio | The antenna draws fire.
    - I ride in the second truck | The first one finds the mines.
    - they don't split me and Temple up | Replacements have come and the teams are being redone.
    - I get tail end charlie instead of point | Order of march.
    - anybody but Raven on my watch | The roster is in pencil.

- aim: stay-in-field
  examples:
    - my extension gets approved, six more months | Raven has nothing to go home to.
    - I extend six months and Ram doesn't block it | Deadwood has nine days left.
    - the shrink says I'm fine | He wants to go back out.
    - doc clears me for the op | The stitches are four days old.
    - I skip out of the hospital and get back to the squad | He has stolen some boots.
    - I make weight and pass the physical | He may be sent to a rear job.

- aim: keep-home
  examples:
    - the law school holds my place another year | Locker is writing to the dean.
    - the mill keeps my job open | A letter from the foreman.
    - dad doesn't sell my Chevy | A neighbor has made an offer.
    - coach saves my scholarship | The season starts in August.
    - my dog's still alive when I get back | He is fourteen.
    - she hasn't sold the Mustang | The letter begins by asking him not to be angry.
    - Yale holds my place another year | He is drafting a letter to the dean.

- aim: back-out
  examples:
    - the loan is forgiven, all 300 | Skid has just dragged his creditor out of a truck.
    - Saint tears up my IOU | Payday is tomorrow.
    - we call the bet off | It was made drunk.
    - he lets me out of the pact | They swore to finish each other off.

- aim: shield
  examples:
    - they shoot at me and not at the stretcher team | Anaconda is about to stand up on the dike.
    - the gun swings my way | Two men are caught in the open.
    - they chase me instead of the others | He has the only good legs.
    - I get on top of the kid before it goes off | A grenade in the market.

- aim: save-civilian
  examples:
    - there's still someone alive under there | A family shelter has caved in.
    - we dig them out in time | There is tapping under the rubble.
    - the girl's fever breaks | He has used the squad's penicillin.
    - the little girl gets the operation on her lip | A Navy surgeon has one free hour.

- aim: take-his-place
  examples:
    - they let the kid go and take me | The guards have come to the cage for Jewel.
    - they beat me instead of him | The interrogator is choosing.

- aim: talk-out-of
  examples:
    - let me talk to him first | Raven is heading for the tent with an entrenching tool.
    - Deadwood mails the medal home rather than throwing it in the latrine | The citation is wrong.
    - he doesn't mail that letter | It tells her everything.
    - Skid doesn't marry the bar girl | He has known her a week.
    - he sleeps on it | Bull has the form half signed.

- aim: get-care
  examples:
    - I want Ram to get his eyes checked | The sergeant has waved hello to a tree stump.
    - Ram takes a rest and lets somebody else worry | He has been awake three days.
    - he takes my last canteen and doesn't argue | He has stopped sweating.
    - Cowboy gets that cough looked at | There is blood in it.
    - Bull sees the dentist | His jaw is swollen and he says it is fine.
    - Skid gets the shot | He has been hiding from the corpsman.
    - he lets me carry the gun for once | Bull has a wrenched back and will not admit it.
    - Ram takes his R&R like everybody else | He has given away his turn three times.

- aim: coax
  examples:
    - Temple shoots. just once, at anything | His rifle is clean after every fight.
    - Deadwood plays the harmonica again | Not since the bridge.
    - Jewel tries the nuoc mam | The whole family is watching.
    - Bull gets in the water | He cannot swim.
    - Big White takes the stripe | He has turned it down twice.
    - Temple sings at the wake | He has not sung a note since the ambush.
    - Temple eats the pepper | Ten dollars is lying on the crate.
    - I want Deadwood to load his rifle | He has been patrolling with an empty magazine.

- aim: get-answer
  examples:
    - Professor gives me an honest opinion of my poem | Jewel has been hovering with a folded page.
    - doc tells me straight if I'll keep the foot | He keeps saying it looks fine.
    - Raven tells me if I'm going to make it | He is said to be able to tell.

- aim: befriend
  examples:
    - Big White comes to dinner at my folks' house when this is over | They live thirty miles apart.
    - Bull names the pig after me | The squad has acquired a piglet.
    - Raven learns my first name | He does not learn replacements' names.
    - he saves me a seat | First hot chow in weeks.
    - I get to be godfather | A telegram says Anaconda has a daughter.
    - Big White reads at my wedding | The family has made its views known.

- aim: hold-line
  examples:
    - the ARVNs hold the left flank til morning | Their lieutenant is dead.
    - the militia stay on the bridge with us tonight | They are packing.

- aim: slip-past
  examples:
    - Cowboy neither shoots nor gives away our position | Forty enemy soldiers are filing past.
    - I hold my breath until the patrol has gone by | He is under the duckweed.
    - the baby stops crying | An NVA patrol is overhead.
    - the rain washes out our tracks | Trackers are an hour behind.
    - the dog doesn't bark | They are ten yards from the camp.
    - the flare burns out before they spot us | Four men are frozen upright in a field.

- aim: survive
  examples:
    - I remember the password | He is crawling back from the listening post and a bolt has clicked.
    - the tiger leaves | Something is circling the post.
    - the sniper picks another day | He has to cross the yard.
    - the branch holds | He is over the gorge.
    - the sentry recognizes my voice | He is outside the wire in the dark.
    - the bullet hit the bible and not me | He is afraid to look inside his shirt.
    - the sappers pick some other bunker | He can hear wire being snipped.
    - the tiger takes the goat and leaves us be | Something is circling the post.
    - it's the canteen that's leaking, not me | Something warm is running down his leg.
    - the mine is a rusty old dud | He has heard the click.
    - I can still hear out of one ear | A rocket has hit the next bunker.
    - the fever breaks | He is at a hundred and five.

- aim: recover-body
  examples:
    - there's enough of him to send home | Bull is searching the treeline with a poncho.
    - we find all of him | The mine was a big one.
    - the river gives him back | They have walked the bank for two days.

- aim: kill-enemy
  examples:
    - the sniper shows himself first | Neither man has moved since dawn.
    - I'm faster | They have met on the trail at ten feet.
    - he steps into the light | Cowboy has had the sights on the doorway for an hour.

- aim: sneak
  examples:
    - I get the morphine back in doc's bag before it's missed | The corpsman is reaching for his kit.
    - swap the tags back before anyone notices | He put them on the wrong bags.
    - the jeep's back in the motor pool by dawn | It has a new dent.

- aim: steal
  examples:
    - sneak the beer off the army truck | The driver has stepped behind a tree.
    - the general's steaks go missing | The reefer is unlocked.
    - the Air Force never misses it | An air conditioner, on a hand cart.

- aim: believe-lie
  examples:
    - I pass for sober | The commander has called a surprise briefing.
    - I pass the malaria off as a hangover | The surgeon has a thermometer.
    - the counterfeit scrip passes | The cashier is holding a bill to the light.
    - major buys the rifle as a genuine trophy | The bullet hole was drilled this morning.

- aim: fair-shake
  examples:
    - my vote counts the same as his | The men are deciding whether to fake the reports.
    - we draw straws like everybody else | Raven always picks the new man.
    - we split it three ways | Gold leaf in a courier's belt.
    - Locker eats last like the rest of the NCOs | There is not enough hot food.

- aim: share-risk
  examples:
    - either Locker goes first or nobody does | He has ordered the team over a rope bridge.
    - the colonel eats the same slop we do | He has asked how the chow is.

- aim: sway-officer
  examples:
    - the captain gives my team one night off | Alpha has drawn its fifth ambush in a row.
    - the major picks another hill | Ram has been up that one twice.

- aim: write-family
  examples:
    - I'm the one who tells his wife | Both corporals have started a letter.
    - it's my letter his mother gets | Ram has the form letter half typed.
    - I get to take his things to his folks myself | The box is nailed shut.

- aim: look-away
  examples:
    - the reporter leaves my name out of it | He saw what happened at the well.
    - the photographer loses that roll | He was standing right there.

- aim: lay-off
  examples:
    - he leaves my sister out of his stories | Skid saw one snapshot.
    - Professor stops writing down everything I say | The notebook is out again.

- aim: find-god
  examples:
    - I want Jesus to pray over me even though I don't believe | He has a fever.
    - the monk gives me his blessing | He has taken off his boots at the gate.

- aim: make-give-up
  examples:
    - Temple gives the diary to intelligence instead of keeping it | He has been looking at the pressed flowers.
    - Professor hands over the morphine he took | The aid bag is short.
    - Coyote gives the kid his bicycle back | The boy is crying.

- aim: contest
  examples:
    - our team beats the Seabees | Ninth inning.
    - I hit the bell in the church tower, first shot | Second platoon has money on it.
    - I stay on the buffalo eight seconds | The kids are counting.
    - touchdown | The squad trails the cooks by four.

- aim: keep-alive
  examples:
    - he stays awake and keeps talking to me | Cowboy has a head wound.
    - I hold the artery shut till Doc gets here | He is grey.

- aim: turn-in
  examples:
    - Raven gets transferred out and never knows I asked | A quiet word with the executive officer.

- aim: talk-down
  examples:
    - Coyote comes down off the water tower by himself | He took something.
    - he puts the pin back in | He is sitting on his cot with a grenade and a letter.
    - the new doc doesn't freeze | First casualty.
    - Deadwood hands me the razor | He is sitting alone in the shower shed.

- aim: show-skill
  examples:
    - Bull learns all the words to the birthday song for his daughter | Two minutes of blank tape.
    - I can still play | The bandages are off.

- aim: send-to-safety
  examples:
    - we bring the Montagnard families out with us | The order covers Americans only.

- aim: call-off-guns
  examples:
    - the tank driver hears me yelling and stops | It is reversing toward the wounded.
    - the gunship sees the panel | It is lining up on them.

- aim: forage
  examples:
    - I land the catfish | He has rigged a line from comm wire.
    - we bag the wild pig | Nine days of ham and limas.

- aim: learn-orders
  examples:
    - he gives me the real odds | Locker has come from the briefing and is updating his will.

- aim: off-the-hook
  examples:
    - the district chief frees our interpreter tonight | He was arrested on a neighbour's word.
    - talk the crowd into letting the driver go | A truck has run over a bicycle.

- aim: escape-punishment
  examples:
    - she picks somebody else out of the lineup | A woman is being led along the ranks.

- aim: get-lifted
  examples:
    - last chopper waits for us | They are three hundred yards from the pad.

- aim: escape
  examples:
    - the guard takes the wristwatch and leaves the door unbarred | Ninth night in a jungle camp.
    - there's a way out the back of this cave | The entrance has collapsed.

- aim: rescue
  examples:
    - Saint comes back for me | Temple is pinned under a beam.
    - I get both of them out of the burning hootch | Two voices are calling.

- aim: save-limb
  examples:
    - Bull holds him down and I do the cutting | Skid's leg is trapped in the wreck.

- aim: stop-habit
  examples:
    - Skid goes one whole hour without talking | A carton has been put up.
    - Skid gets off the radio | He is taking song requests on the battalion net.

- aim: collect-debt
  examples:
    - Skid eats the centipede like he promised | The Cubs have lost again.
    - he pays off the bet and wears the dress | He swore it would not rain.

- aim: see-through
  examples:
    - he cuts the cards again, with his sleeves rolled up | Saint has drawn the high card four times.
    - the village chief drinks first | Nobody likes how the host is smiling.

- aim: forget
  examples:
    - the ghost leaves me alone | The same woman has stood at the wire three nights.
    - I go a whole patrol without seeing the boy in the blue shirt | The route leads back through the place.
    - I'm asleep before the dreams start | His first real bed in ninety days.

- aim: cross
  examples:
    - keeps the truck on the road | The driver is hit and the pass is all hairpins.

- aim: beat-him
  examples:
    - he stays down | Fourth round of the company boxing match.

- aim: clear-name
  examples:
    - it was already broken when I got it | The scope is in two pieces.
    - the board finds that I acted correctly | Three officers are reviewing that night.
    - I'm not the jinx | Coyote has listed the men who died next to him.
    - I didn't run | He is being asked how he got to the treeline so early.

- aim: spare-enemy
  examples:
    - he comes over to our side and brings his rifle | Deadwood is speaking into a cave through a bullhorn.

- aim: spare-village
  examples:
    - the fire doesn't spread past the first hut | The wind has changed.

- aim: resist
  examples:
    - I put the pistol down | Ram is alone with the casualty list.
    - I go a whole day without lying to anybody | The chaplain has bet him a carton.

- aim: stash
  examples:
    - the film gets out of the country | A sergeant is opening every parcel.

- aim: revenge
  examples:
    - I want him to beg | Raven has found the man who made the mines.

- aim: volunteer
  examples:
    - Anaconda leaves me here with the gun and gets the rest out | His knee is shattered.

- aim: give-aid
  examples:
    - Jewel keeps my St. Christopher and wears it | He says that he does not deserve protecting.
    - Saint donates the poker pot to the orphans | He is stacking his bills.
    - we leave a canteen and a bandage with him | A dying enemy porter.

- aim: earn-respect
  examples:
    - no one laughs | Bull has been found knitting.
    - Raven says I was wrong about you and means it | Jewel held the flank alone.
    - I want Ram to ask me for help, just once | He is doing the letters alone.

- aim: keep-secret
  examples:
    - i dont give away that I understand what they're saying | Two interpreters are chatting.

- aim: hold-fire
  examples:
    - the sampan stops when I yell | The orders are to sink anything that does not.

- aim: go-home
  examples:
    - the senator's office writes back and I'm out of here | He has used the family name.

- aim: let-go
  examples:
    - I finally quit hearing my stepfather every time somebody yells | A staff sergeant is screaming at him.

- aim: be-forgiven
  examples:
    - the chaplain tells me it wasn't murder | Temple has waited until the tent is empty.

- aim: make-right
  examples:
    - she takes the money and doesn't spit | He is delivering the condolence payment.

- aim: recognition
  examples:
    - the reporter spells my name right | A man from a Dallas paper has been following them.

- aim: weather
  examples:
    - rain | The canteens have been empty since yesterday.

- aim: local-help
  examples:
    - the ferryman rows us over and forgets our faces | They are on the wrong side of the border.

- aim: romance
  examples:
    - Miss America signs my cast | A USO party is hurrying through the ward.

- aim: dodge-duty
  examples:
    - I want my name off that list | Volunteers have been chosen alphabetically.

- aim: obey
  examples:
    - Cowboy shaves the mustache | The general is expected at two.
    - Locker salutes the ARVN lieutenant properly | He has been left standing.

- aim: call-off
  examples:
    - no more night moves til we get a real map | Two men have walked off the same bank.

- aim: turn-loose
  examples:
    - the interpreter is released to her family | The district police have held her two days.

- aim: keep-thing
  examples:
    - Grandma's quilt makes it through the tour | The gunny is burning the lousy bedding.
