"""The rest of a simulated game's words. {a} is the man they are about, and {b} is another Grunt."""

OPERATIONS = ("Slate River", "Tin Lantern", "Long Acre", "Gray Heron", "Winter Wheat", "Cold Harbor Road")
PLAYERS = tuple(f"Player {number}" for number in range(1, 16))
MISSION = (
    "Patrol the valley west of the river, keep the road open until the rice is in, and report any movement toward "
    "the coast. The squad is to expect light contact and relief within thirty days."
)
DEBRIEF = (
    "The road stayed open until the rice was in. The valley was given up in the autumn, and no reason was recorded."
)
BURDENS = (
    "He told his mother that he works in a supply depot.",
    "His brother went to Canada, and he envies him.",
    "He froze once, and one other man saw it.",
    "He has a daughter he has never held.",
    "He owes money to somebody in every platoon.",
    "He is better at this than he has ever been at anything.",
    "His father still talks about Okinawa every night.",
    "He traded watches with a man who died on that watch.",
    "He cannot read well, and hides it.",
    "She has stopped signing her letters with love.",
    "He no longer prays, and misses it.",
    "He fired at a sound, and never went to look.",
    "The farm will be sold before he gets back.",
    "He promised to bring a neighbor’s boy home safe.",
    "He has begun to dread going home.",
)
STAKES = (
    ("{a} has the last word, and the others back him.", "{a} eats alone from now on."),
    ("{a} gets an apology, out loud.", "{a} apologizes, and does not mean it."),
    ("{a} keeps his name out of it.", "{a} is the name that the lieutenant remembers."),
    ("{a} makes them see that he was right all along.", "{a} is right, and it costs him his only friend."),
    ("{a} calms everyone down before it goes too far.", "{a} is the one who takes it too far."),
    ("{a} is owed a favor.", "{a} owes a favor that he cannot afford."),
    ("{a} hides how frightened he is.", "{a} shakes so badly that everyone sees."),
    ("{a} gets the truth out of {b}.", "{a} gives away a secret of his own."),
)
GM_STAKES = (
    ("Word gets back to the captain.", "The captain hears a version that flatters {a}."),
    ("The squad loses the rest of the daylight.", "The squad is dug in well before dark."),
    ("The rest of the squad turns against {a}.", "The rest of the squad closes ranks around {a}."),
    ("Somebody is watching, and learns their route.", "They move on without being seen."),
    ("The platoon sergeant makes an example of {a}.", "The platoon sergeant looks the other way."),
)
ORDERS = (
    "Get the gun up on the left and keep it firing.",
    "Nobody moves until I know where it is coming from.",
    "Two men go forward and bring him back.",
    "Put smoke out and fall back by pairs.",
    "Leave the packs. We go straight at it on my word.",
    "Hold your fire. There may be people in there.",
    "Get me the radio, whatever it takes.",
    "Work around to the right and stay low.",
    "Count your magazines and pass the spares down.",
    "We stay here until everyone is accounted for.",
)
INSTEAD = (
    "He stays where he is, with his face in the dirt.",
    "He goes back for the wounded instead.",
    "He goes the other way, where the cover is better.",
    "He empties a magazine at nothing.",
    "He pretends that he has not heard.",
)
AFTER_CONFLICT = (
    "{a} had his way, and did not seem to enjoy it. He cleaned his rifle twice afterward, and when {b} held out a "
    "cigarette he looked at it for a long time before he took it.",
    "It was over in a minute. Nobody had raised a hand, but the men who had been sitting near {a} found reasons to "
    "sit somewhere else, and he noticed each of them go.",
    "{a} said it quietly, which was worse. {b} started to answer, thought better of it, and went to see about the "
    "water. The subject has not come up since, and everyone steps around it.",
    "The others agreed later that {a} had been in the right. They agreed on it several times, at some length, like "
    "men who would have liked it better the other way.",
    "{a} wrote it all down that night in a letter, read it over by a red flashlight, and then wrote a different "
    "letter, about the food and the weather, and sent that one.",
    "For a moment it could have gone anywhere. Then somebody laughed, not kindly, and {a} knew that he had won. {b} "
    "has a long memory and very little else to do with it.",
    "{a} offered his hand afterward. It was left there long enough for everyone to see, and he used it in the end "
    "to straighten his helmet, as if he had meant to.",
    "Nothing about it will appear in any report. {a} slept well for the first time in a week, and was ashamed of "
    "that in the morning without being able to say why.",
)
WON = (
    "The firing thinned, and stopped, and {a} was the first to stand up. They found a cooking pot, still warm, and "
    "some flattened grass. It would be reported as a success. Then he began to call the names.",
    "It worked just as {a} had said that it would, which surprised him. The other side left in good order and took "
    "their wounded with them. For a minute or so the squad was happy, until somebody asked for the corpsman.",
    "By the time the gunships came there was nothing for them to do. {a} told the pilot that the ground was theirs, "
    "and was told to be off it by four. {b} was already walking back along the way they had come, looking down.",
)
LOST = (
    "They went back the way they had come, faster, and left a good deal behind. {a} was the last one out. He keeps "
    "saying so, and it is true, and nobody has answered him.",
    "It came apart from the left. {a} gave an order and then the opposite one, and in the end each man found his own "
    "way to the ditch. They never did see who was shooting.",
    "They lay where they were until dark, and crawled out in a line, each holding the boot in front. {a} made his "
    "report in a whisper. He was asked to say again, and could not.",
)
DEATHS = (
    "{a} was dead before anyone reached him. They wrapped him in his own poncho and took turns at the corners. {b} "
    "kept his lighter, meaning to send it on, and has not yet.",
    "Nobody saw it happen to {a}. He did not answer the count, and they called it twice more before anyone would go "
    "and look. He had been in the middle of a story that morning.",
    "{a} lived for most of an hour and was polite throughout. He asked what time it was at home. {b} worked it out "
    "for him, and found later that he had got it wrong.",
    "They found {a} facing the right way, with his rifle on safe. The lieutenant asked how the name was spelled, "
    "and it turned out that three of them had it differently.",
)
FLOWN = (
    "{a} went out on the second helicopter, gray and talking steadily. Nobody has been told where he was taken, or "
    "whether he arrived. His rations were shared out that night.",
    "It took four men to get {a} to the clearing. He kept asking for his boots, so {b} ran back for them and threw "
    "them in as the skids came up.",
    "The corpsman said that {a} would probably keep the leg. He says that about everyone. They watched the "
    "helicopter until it was over the ridge, and then picked up their packs.",
)
CHANGES = {
    "accuser": "{a} has started keeping a list of whose fault things are. He reads from it.",
    "brawler": "{a} came up swinging when he was woken for his watch. They use a stick to wake him now.",
    "invincible": "{a} has stopped wearing his flak jacket. He says that he would know by now.",
    "warrior": "{a} has made some rules for himself, and will not say what they are.",
    "companion": "{a} now asks what he should do about everything, down to which can to open.",
    "soldier": "{a} shaved this morning in cold water, and has begun calling people by their rank.",
}
WEATHER = (
    "The rain came back toward evening, so fine that it seemed to rise out of the ground, and by dark there was "
    "nothing dry left to protect.",
    "It was a hundred and four degrees at noon. The water in the canteens tasted of plastic and iodine, and there "
    "was not enough of it.",
    "Fog filled the valley until ten, and nothing could fly. They listened to somebody else’s artillery, a long way "
    "off, and tried to guess whose.",
    "The wind turned and brought the smell of cooking fires up from the hamlets, where people were having an "
    "ordinary evening a mile away.",
    "There was a full moon, which nobody wanted. Every bush on the slope had a shadow, and every shadow had to be "
    "looked at in turn.",
    "A cold night, for once. They slept in pairs under the ponchos, back to back, and woke with the stiff hands of "
    "much older men.",
    "The sunset was remarkable. One of the men said so, and was told to get his head down, and then they all looked "
    "at it anyway.",
)
EVENINGS = (
    "{a} traded his peaches for the first watch and spent it naming the streets of his town in order, from the "
    "depot to the river. He was stuck for a while on one.",
    "They dug in where they were told to, and were told to move, and dug in again. {b} said that he had now turned "
    "over more of this country than its farmers had.",
    "Battalion called for a position report three times in an hour. {a} gave the same one each time, in the same "
    "voice, and afterward sat holding the handset as if it might say more.",
    "There was a rumor that the whole regiment would be pulled back to the coast by Easter. Nobody believed it, and "
    "everybody worked out privately what he would do there first.",
    "{b} went around after dark checking each man’s feet, which is not his job. Nobody asked him why. {a} pretended "
    "to be asleep, and was checked anyway.",
    "Somebody had a harmonica and knew half of one tune. {a} stood it as long as he could, and then, when it "
    "stopped, asked what had happened to the music.",
    "A boy named Minh came to the wire selling soft drinks, saving for a bicycle, he said. He knew all their names, "
    "and asked after the ones who were not there.",
    "{a} counted the ammunition, got two different answers, and reported the lower one. Then he lay looking up "
    "through the leaves until it was time to be woken.",
)
TELLINGS = {
    "denouement": (
        "{a} goes back for the radio when nobody has asked him to. He gets as far as the gap in the wire, and the "
        "others hear him there for some time, reading out their position in a level voice.",
        "When the moment comes {a} does nothing at all. He sees what is about to happen, and to whom, and he has "
        "time to call out. He will always know how much time he had.",
        "{a} carries a man for two miles without asking whether he is still alive. At the clearing they have to "
        "open his hands for him. He does not notice that he has been hit himself.",
        "{a} finally says what he has thought of them since the first week. It is all true. He is still saying it "
        "when the first round lands, and nobody turns to see where he is.",
        "{a} gives away his water, his last magazine and his place in the hole, one after another, like a man "
        "tidying a desk. Then he goes to see what the noise is.",
    ),
    "epilogue": (
        "The town puts the name of {a} on a board outside the courthouse, with everyone else who went. People who "
        "knew him at school stop there sometimes, and remember somebody quite different.",
        "The footlocker that belonged to {a} stays in a garage for thirty years. A niece opens it, looking for "
        "something else, and sits on the floor reading until the light goes.",
        "There is one photograph of {a} from that spring, squinting, with his arm around a man whom nobody in the "
        "family can name. It is moved from house to house and never hung.",
        "Every February somebody from the squad dials the number that {a} wrote inside a helmet band. He lets it "
        "ring twice and puts it down, and feels that he has kept in touch.",
        "The grass has closed over the place where {a} dug his last hole. A farmer named Bảy plows around the dip "
        "each year, and has told his grandchildren not to play there.",
    ),
    "victory": (
        "He stands over {a} and finds that he has nothing left to prove. He takes the map, the compass and the last "
        "full canteen, and tells him which way to walk.",
        "He makes {a} say the names, all of them, in the order that it happened. When it is done he nods, picks up "
        "his rifle, and never speaks to him again.",
        "He could leave {a} here and nobody would ask. He lets him understand that fully. Then he gets a shoulder "
        "under him and starts down the hill.",
    ),
    "defeat": (
        "He thinks that {a} looks very young, and wonders that he was ever afraid of him. Mostly he is tired, and "
        "glad that somebody else is deciding.",
        "He will let {a} believe that it is settled. Inside he has gone home already, and is standing in the "
        "kitchen with the screen door open.",
        "He had an answer ready for {a}, and had kept it for months. Now he cannot remember what it was, only that "
        "it once mattered more than water.",
    ),
    "ending": (
        "{a} walks out alone on the fourth day. They ask him where the others are, and he starts to point, and "
        "cannot decide on a direction.",
    ),
}
