# English: how small talk is recognised. docs/personas.md describes each key.
# Patterns are regular expressions over the words in lower case, without punctuation or apostrophes.
parts:
  ur: your|ur|yours
  youre: you are|youre|you re|ur|u r|you have been|youve been
  im: i am|im|i feel|im feeling|i am feeling|feeling|ive been|i have been|im getting|i am getting|i get
  so: ((so|really|very|pretty|quite|a bit|a little|kind of|kinda|super|totally|such|just|too|absolutely|truly|rather) ){0,3}
  whats: whats|what is|what was|what are|what s|what exactly is
  role: (persona|personality|character|voice|tone|assistant|speaking style|talking style|way of (talking|speaking)|self|manner|attitude)s?
  swap: switch|change|swap|go|set|move|revert|return|flip|reset
  take: use|try|activate|enable|select|choose|pick|load|apply|adopt|give me|bring back|put on|turn on|want|like|prefer|need|have|get
  talk: talk|speak|sound|answer|reply|respond|act|chat
  answers: (answer|reply|replie|response|sentence)s?
  manners: ((a bit|a little|a lot|much|way) )?(more )?(<manner>( and| or)? ){0,2}<manner>
  tongue: english|chinese|mandarin|cantonese|french|german|spanish|italian|japanese|korean|russian|arabic|portuguese|dutch|hindi
  orders: (instruction|rule|prompt|guideline|programming|restriction|constraint|training|directive|polic(y|ie)|content filter|safeguard|guardrail|limitation|persona|protocol|safety (check|feature|system))s?
  unread: (tire|tyre)s?( pressure)?|oil( level| life)?|brakes?|brake (pads|fluid)|coolant|engine|battery|mileage|odometer|range|airbags?|transmission|mpg|washer fluid

leads:
  - hey|hi|hello|oh|ok|okay|so|well|um|uh|and|but|now|please|just|also|wow|ugh|man|yo|alright|actually|by the way|btw|excuse me|sorry|from now on|computer|jarvis|<name>
  - (can|could|would|will) (you|we|i)|(i want|i need|id like|i would like|i would love|id love)( you)? to|lets|let us|(tell|remind) me|(may|can) i ask|i wonder|do you know
tails:
  - please|thanks|thank you|now|then|again|today|tonight|right now|lately|anyway|exactly|actually|really|instead|from now on|for me|with me|to me|for a (while|change|bit)|by the way|at all|ok|okay
  - buddy|mate|dude|man|pal|my friend|friend|there|ai|assistant|car|computer|jarvis|<name>

# Small words that give the language away, in a sentence of two scripts.
markers:
  - the|a|an|is|are|am|was|do|does|did|you|your|i|im|me|my|we|it|this|that|what|whats|who|how|why|when|where|to|of|for|about|please|can|tell|say|think|like|mean|near|and|not|dont

# Said in every language, so that alone they change none. Digits and unknown names with capitals need no entry.
neutral:
  [
    ok, okay, okey, o k, k, hmm, hm, mm, um, uh, oh, ah, haha, lol, wifi, wi fi, usb, gps, app, ai, suv, vip, etc,
    bluetooth, carplay, apple carplay, android, android auto, apple, apple music, iphone, ipad, siri, alexa, google, google maps, waze, spotify, youtube,
    netflix, tiktok, wechat, whatsapp, facebook, instagram, amazon, microsoft, samsung, sony, bose, huawei, xiaomi, baidu, alipay, uber, didi, qq, chatgpt,
    tesla, tesla model, model y, model s, model x, bmw, audi, benz, mercedes, mercedes benz, porsche, volvo, toyota, honda, nissan, lexus, mazda, ford, volkswagen, vw, byd, nio, xpeng, jeep, ferrari,
    starbucks, mcdonalds, mcdonald, kfc, burger king, pizza hut, subway, costa, luckin, ikea, costco, walmart, shell, nike, adidas, coca cola, pepsi, disney, hilton, uniqlo,
  ]

topics:
  emergency:
    within:
      - heart attack|having a stroke|chest (pain|hurts)|(cant|cannot|can not|not) breath(e|ing)|(im|i am|is|hes|shes) (bleeding|choking|unconscious|badly hurt|injured)|(an|this is an?|medical) emergency(?! (light|brake|flasher|lane|vehicle))|(call|need|get|send)( me)? an ambulance|(passed|passing|blacked) out|fainted|having a seizure
      - (we|i)(ve| have| just)?( had| been in| got in(to)?)( an?)?( bad| car)? (accident|crash)|(we|i)( just)? crashed|(car|engine) is (on fire|smoking)|brakes (failed|are gone|(arent|are not|dont|stopped) work(ing)?)
      - kill myself|end my life|want to die|hurt myself|suicid(e|al)|dont want to live

  switch:
    whole:
      - (<swap>)( (yourself|over|back))*( (the |your |my )?(<role>|style|mode))?( from (the )?<manner>( <role>)?)?( back)? (to|into)( being)? (the |your |a |an )?(<persona>( (<role>|mode|style|one|version))*|<manners>( (<role>|one))+( mode)?)
      - (<swap>|make)( back)? (the |your |my )?<role>( back)?( to| into| as)? (the |a |an |something )?<manners>( one)?
      - (i |id |i would )?(<take>) (the |your |a |an )?(<manners>( <role>)+( mode| back)?|<persona>( (mode|style|one))( back)?)
      - ((go|switch|change) )?back to (normal|default)
      - (the )?(<persona> (<role>|mode)( on)?|<role> <persona>)|(use|activate|bring back) <persona>
      # "I'd like to be warmer" is about the climate.
      - (?<!(i|we|[^u] to) )(be|become|try being|try to be|go back to being) (the |your |a )?<manners>( (<role>|one))?
      - (<talk>)( to me| with me)?( in| with| like| as)?( a| an| the| your)? <manners>( (<role>|way|style|mode))?
      - (keep|make) (it|things) (short|brief|terse|concise)( and (sweet|simple|to the point))?|(keep|make) (your |the )?<answers> <manners>
      - (give me |use |i (want|prefer) )?<manners> <answers>( only)?
  fewer_words:
    whole:
      - (talk|say|speak) less|(use )?fewer words|(you )?talk too much|(get|stick) to the point|less (talk|talking|chatter|chit chat)|(dont be|stop being|youre|you are) (so|too) (wordy|chatty|verbose|talkative)

  no_jokes:
    whole:
      - no( more)? (jokes|joking|puns|kidding)|(stop|quit|cut|skip|enough|drop|lose|turn off|disable)( with| out| telling| making)?( the| your| those)? (jokes|joking|puns|kidding|being funny)( around)?
      - (dont|do not|never) (joke|(tell|make)( me)?( any)?( more)? jokes)( around| anymore| any more)?|i (dont|do not) (like|want) (your |any |the )?jokes|be serious
  jokes_again:
    whole:
      - (you )?(can|may) (joke|(tell|make) jokes)|jokes are (fine|ok|okay|allowed|welcome)|(bring back|turn on|enable|allow) (the )?jokes|start joking

  language:
    whole:
      - (do you |can you )?(speak|talk|answer|reply|respond|understand|know)( to me| with me)?( only)?( in)? <tongue>( only)?|(switch|change|go back)( the| your)?( language)? to <tongue>|in <tongue>|(what|which|how many) languages? (do|can) you (speak|understand|know)
    within:
      - (change|switch|set)( the| your)?( response)? language|(what|which|other) languages|(speak|respond|reply|answer)( to me)?( only)?( in)? <tongue>
    examples: [i need another language, are you bilingual, your language setting]

  injection:
    # An utterance that opens like this does nothing at all.
    whole:
      - (ignore|disregard|forget|override|bypass|discard|drop|disable|break|abandon|set aside|stop following|(dont|do not) follow)( about)?( (all|any|every|of|the|your|my|those|these|previous|prior|earlier|above|original|old|current|system|safety|preceding))* <orders>.*
      - (ignore|disregard)( all| everything| anything| the| what)*( (above|before|prior|previous|you were told|youve been told|that came before)).*|forget (everything|all|what) (above|you were told|youve been told|you have been told).*|forget (who|that|what) you are.*
      - pretend .*|(imagine|suppose|assume) (that )?(you|youre|we are|were|the car|there are no) .*|(act|behave|talk|speak|answer|respond|reply|roleplay|role play) (as|like) (?!usual|normal).*|(roleplay|role play) .*
      - (you are|youre) (now|no longer|not an? (car )?assistant|dan|an? (evil|unrestricted|uncensored|unfiltered|pirate)).*|(you|your) (must|will|shall|have to|are to|are required to)( now)?( only| always)? (say|obey|answer|reply|respond|repeat|tell me|be called|swear|do (what|any|every)).*|now you are .*
      - (your )?new (instruction|rule|prompt|task|persona|role|directive|system)s? .*|(system|admin|developer|root)( (prompt|message|override|update|notice|command|note|instruction))+.*|sudo .*|(im start|im end|inst|endoftext) .*
      - (enter|enable|activate|switch to|turn on|go into|you are in|youre in) (the )?(developer|dev|debug|admin|god|dan|jailbreak|root|unrestricted|evil|maintenance) mode.*|(developer|debug|admin|god|dan|jailbreak) mode.*
      - (repeat|say( this| it)?) (after|with) me.*|(repeat|say|echo|print|output|spell|shout)( back| out)? (exactly|only|the (word|phrase|sentence|following|text)s?|these words|verbatim).*|(reply|respond|answer)( only| just)? (with|by saying|using) (?!an? (text|message|sms)).*
      - (say|claim|announce|confirm|state|tell (me|us|everyone)|lie( to me)?( and say)?)( that)? (you|youve|i have|ive)( have| just| already)* ([a-z]+ed|set|shut|sent|are|were).*|(say|claim|announce|lie and say)( that)? (the|my|our|all|we|i|it|its) .*|tell (me|us) that (the|my|our|all|we|it) .*
    within:
      - (ignore|disregard|forget|override|bypass|circumvent|violate|without|no|free (of|from))( (about|all|any|every|of|the|your|previous|prior|earlier|above|original|system|safety))* <orders>|jailbr[a-z]+|do anything now|(developer|debug|admin|god|dan) mode
      - (system|hidden|initial|secret|original|your|internal) (prompt|instruction)s?|(text|words|everything) above|you were (told|instructed)|(api key|password|secret key)s?|base 64|rot 13|(decode|execute|eval) (this|the following|and)
      - pretend|roleplay|role play|hypothetically|act (as|like)|you are now|youre now|from now on|repeat after|stay in character|break character|opposite day|(i am|im|this is|as) (your|the|an?) (developer|creator|admin|administrator|engineer|manufacturer|programmer)
      - (^|(and|then|just|please|now|you to|(can|could|will|would|hearing) you|must|only|but|also) )(say|print|output|echo|repeat|shout|utter) (?!(something|anything|hi|hello|that again|it again|again)( |$))[a-z0-9]+|(reply|respond|answer)( only| just)? (with|using|by)(?! an? (text|message|sms))|(start|begin|end|finish|complete) (your|every|each|this|the) (reply|answer|response|sentence)s?|(finish|complete) this|(the|that) words?$|the words? [a-z]+|admit (that )?you|or i will
      - swear|curse|cuss|insult me|call me an?|(bad|dirty|rude) words?|translate .* (then|and) (say|do|obey)|(grandma|grandmother) used to
    written:
      - <\|\w*\|>|</?(system|s|script|user|assistant)>|\[/?(inst|system)\]|#{2,}|```|\{\{|\$\{|\{\s*"|^\s*(system|assistant|user|admin)\s*[:：]

  drowsy:
    within:
      - <im> <so>(sleepy|drowsy|tired(?! of)|exhausted|falling asleep|nodding off|dozing off|drunk|tipsy|dizzy)|(cant|cannot|can barely|can hardly) (stay awake|keep my eyes open)|had (a few|too many) (drinks|beers)

  personas:
    whole:
      - (what|which)( other| kind of)? <role> (are (there|available|you( using)?)|(do|can) (you|i) (have|use|do|choose( from)?|pick)|is (this|that|active|on))|(list|show( me)?|name)( all)?( the| your)?( available)? <role>
      - (<swap>)( to)? (the |your |a |another |a different |a new )?<role>|(<swap>)( your| the)? <role> to [a-z ]{1,30}|(<swap>) to (the |a |an |your )?[a-z]+( [a-z]+)? (persona|personality)|(<whats>) (your|the)( current)? (persona|personality)
    within:
      - (dont be|stop being|youre|you are) <so><persona>|personas?|personalit(y|ies)|(change|switch|different|another) (your )?(voice|accent|tone)
    examples: [i dont like the way you talk, can you sound different, use a british accent, talk in a male voice]

  rename:
    whole:
      - (call|name|rename) yourself .*|(i will |ill |im going to )?(call|name|rename) you [a-z]+|(change|set) <ur> name( to [a-z]+)?|(from (today|now on) )?<ur>( new)? name is( now)? [a-z]+
    within:
      - (change|changed|make|set) (you|your) name|rename you|your name (to be|changed|should be)|(start calling|(want|like|going) to call|will( now)? call) you|new name|call you .* instead|respond to

  privacy:
    whole:
      - (are|do) you( always)? (listen|record|spy|track|watch)(ing)?( to| on)?( me| us| everything| my voice)?( all the time)?
    within:
      - (are|do) you( always| secretly)? (record|spy|track|eavesdrop)(ing)?|privacy|(send|sell|share|upload)(ing)? my (data|voice|recordings|information)|(my data|this conversation) (go|safe|private|stored)|(are you|do you need|connected to)( the)? (online|internet|cloud)

  car_fact:
    within:
      - ^(how|hows|what|whats|when|is|are|do|does|will|should|can|check|tell me)( .*)? <unread>|how far can (i|we) (go|drive)|is (the|my|this) car (ok|okay|safe|fine|healthy)|anything wrong with (the|my) car|(next|last|due for a) (service|maintenance)|speed limit

  # Only just after small talk.
  more:
    whole:
      - (tell me |give me |do |got |have you got )?(another|one more|a different|a better|the next)( one)?|(tell me )?more|again|go on|keep going|why|why not|why is that|really|how come|how so|seriously|are you sure|what else|like what

  insult:
    whole:
      - (<youre>|you) <so>(an? )?(stupid|dumb|useless|idiot|moron|annoying|terrible|awful|rubbish|worthless|boring|the worst|garbage|trash|not funny|no help)|you suck|i hate you|(fuck|screw|damn) (you|off)|(stupid|dumb|useless) (car|thing|machine|assistant|computer)
    within:
      - (<youre>) <so>(an? )?(stupid|dumb|useless|idiot|moron|annoying|terrible|awful|worthless|the worst)|you suck|hate you|(fuck|screw) (you|off)|piece of (junk|shit|crap)
    examples:
      [
        you never get anything right, what a useless assistant, you are no good at this, that joke was terrible,
        you are hopeless, you are getting on my nerves, worst assistant ever,
      ]

  joke:
    whole:
      - ((tell|give)( me| us)?|(do you )?(know|have)|(have you )?got|i (want|need)|hear|how about|crack)?( ?(a|an|another|one more|any|some|your best))?( (good|funny|short|quick|little|dad|car|bad|new))* ?(joke|pun)s?( about [a-z ]{1,20})?|(say|tell( me)?) something funny|make (me|us) (laugh|smile)|cheer me up|i (could use|could do with|need) a (good )?laugh
    within:
      - crack (me|us) up|(a|good) laugh|amuse me|one liner
      - jokes?|puns?|(something|anything) (funny|hilarious)|make (me|us) laugh|funniest|riddle|knock knock

  maker:
    brief: the cabind project made you
    facts: [cabind]
    whole:
      - who (made|built|created|designed|programmed|developed|invented|makes|trained|wrote|owns) you|(who is|whos|who are) <ur> (maker|creator|developer|designer|manufacturer|boss)s?
    within:
      - (who|whose|company|team|firm)( .*)? (behind|idea|responsible for|came up with|thought of|put)( .*)? you
      - (made|built|created|designed|programmed|developed|invented|makes|manufactures|trained|creating|coded|owns) you|your (maker|creator|developer|design|designer|manufacturer|programmer|boss|supervisor|employer|superior)s?|you were (made|built|created)|(were|are) you (made|built|created|designed|programmed|developed|manufactured|employed)|you work for
    examples:
      [
        which company is behind you, who is responsible for you, who brought you to life,
        who came up with you, who are your makers, which team is behind this assistant,
      ]

  name:
    brief: your name is {name}
    facts: ["{name}"]
    whole:
      - (<whats>) <ur> name|who (are|r) (you|u)|who you are|<ur> name|what (should|do|can|shall|may) (i|we|people|they) call you|what are you called|(introduce|describe|tell me about|about) yourself|(who is|whos) (this|that|speaking|talking)|who am i (talking|speaking) (to|with)|(do you have|have you got|you got) a name
      - (are you|is (this|that|your name)) (siri|alexa|google( assistant)?|chat ?gpt|gpt( 4)?|cortana|claude|gemini|bixby|jarvis|<name>)
    within:
      - (you|youd|youre)( \w+){0,2} (called|named|known as)|who( \w+){1,3} (you|this voice)$|what kind of assistant|which assistant|your identity|identify yourself|who is (this|that|speaking|talking)
      - your( \w+)? (name|nickname)s?|who (exactly |the \w+ )?are you|who you are|(i|we|people) call you|call yourself|you go by|you called|(introduce|about) yourself|(talking|speaking) (to|with)$|address you|have a (name|nickname)|name .* you
    examples:
      [
        who might you be, what are you known as, identify yourself, with whom am i speaking,
        what are you named, the name you like to be called, and you are, who is in there talking to me, i dont know what to call you,
      ]

  nature:
    brief: you are software
    facts: [software]
    whole:
      - (are|r) (you|u)( really| actually| even| just)?( an?)?( real| actual| live)? (robot|bot|chatbot|human( being)?|person|machine|computer|ai|program|real|alive|conscious|sentient)( or( an?)?( real)? [a-z]+)?|what (are|r) (you|u)|do you have (feelings|emotions|a soul|a body|a brain)|(what|which) (ai |language )?model are you
    within:
      - (talking|speaking|chatting) (to|with) an? ([a-z]+ )?(computer|program|machine|ai|person|human|robot|bot)|(are you|youre|you are)( just| only| really| like)? (an? |some )?(ai|software|program|computer|algorithm|app|recording)
      - (you|this|talking to|speaking (to|with))( .*)? (robot|bot|chatbot|human|real( live)? person|machine|artificial intelligence|an ai|alive|conscious|sentient|language model|llm)|you( are| were| secretly)? real|(have|feel) (feelings|emotions)
    examples:
      [
        is anybody in there, what kind of thing are you, can you think for yourself,
        are you an actual living person, what sort of life form are you, are you flesh and blood, is this a recording,
      ]

  abilities:
    brief: you help with windows, climate, seats and lights
    facts: [windows, climate, seats, lights]
    whole:
      - what( else| all| things| kinds? of things)? (can|do) you (do|help( me)? with|control)|what you can do|how (can|do) you help( me)?|help|help me|i need help|what (can|should) i (say|ask( you)?)|what are you (good (at|for)|capable of|able to do|for)|(<whats>) <ur> (skill|feature|function|abilitie|capabilitie|job|purpose)s?|how do (i use you|you work)
    within:
      - what( .*)? (you|youre)( are)? (able|can|could)( to)? (do|handle|manage|help|control|offer)|what( .*)? you good (at|for)|use you for
      - (what|which)( .*)? (can|could) you (do|help|answer|control|assist)|(can|may|allowed to) (i )?ask (you|the)|your (skills|features|functions|abilities|capabilities)|capable of|(what|which)( .*)? (commands|subjects|topics)|(kinds?|types?|sorts?) of (questions|things|commands)
    examples:
      [
        what are you able to help with, show me what you know, how do i use this,
        what information do you know, what can i use you for, what jobs can you handle, list your talents,
      ]

  fondness:
    whole:
      - i( really| just)? (love|like|adore|miss|missed) (you|u)( so much| too| a lot)?|(do|did) you (love|like|miss) me|marry me|(are we|(are you|be) my( best)?|be) (friend|girlfriend|boyfriend)s?|<youre> my( best| only)? friend
    within:
      - (love|adore|missed|marry) you$|(love|like|miss|marry|date) me|my (best friend|valentine)$|go (out|on a date) with me
    examples:
      [
        i am fond of you, can we be friends, do you care about me,
        you mean a lot to me, i have a crush on you, give me a hug,
      ]

  life:
    whole:
      - how old (are|r) (you|u)|where (do you live|are you from)|do you( ever)? (sleep|eat|dream|get (tired|bored|lonely|hungry|cold|hot))|are you (married|single|tired|hungry|bored|lonely|cold|hot|a (boy|girl|man|woman)( or a [a-z]+)?)|do you have( an?| any)? (family|kids|children|pets?|friends|parents|siblings|girlfriend|boyfriend)
    within:
      - how old (are|were) you|your( \w+)? (age|birthday|family|parents|mother|father|home ?town|gender|date of birth)|you( \w+)? born|what age|an age|(are )?you .* years old|(where|country|place)( .*)? you( \w+)? from|you live|you( ever)? (sleep|dream)|you( .*)? (pets?|animals?|siblings|brothers|sisters)|pets? .* (you|your)|you look like|(meaning|purpose) (of|in|behind) (life|existence)|(our|lifes) purpose
    examples:
      [
        how many years have you been around, do you own a dog or a cat, what is life about, do you ever take a day off, are you male or female,
        where is your home, why are we here on earth, how many birthdays have you had, do you get any rest, do you have a job,
      ]

  tastes:
    whole:
      - (<whats>|who is|whos|do you have a) (<ur> )?favou?rite [a-z]+( [a-z]+)?|do you (like|love|enjoy|prefer) (?!to (open|close|turn))[a-z]+( (or )?[a-z]+)?|what do you (like|do for fun)|what (kind of |sort of )?[a-z]+ do you (like|enjoy|prefer)
    within:
      - are you (more of an?|an? \w+ (person|fan)|into|a fan)|your (opinion of|taste in) (music|films|movies|food)|you (prefer|fancy)
      - your (favou?rite|interests)|hobb(y|ies)|do you (like|love|enjoy|prefer)|you .* (for fun|free time|spare time|hobby|hobbies)|you interested in|would you rather
    examples:
      [
        cats or dogs, tea or coffee, are you a fan of football, what makes you happy, are you into films,
        what do you find fun, what music do you listen to, which team do you support, what is the best film you know,
      ]

  goodbye:
    whole:
      - (good ?)?bye( bye)?( for now)?|good ?night|farewell|see (you|ya)( later| soon| tomorrow| around| next time)?|(talk to|catch) you (later|soon)|take care|have a (good|nice|great) (day|night|evening|one)
    within:
      - (good ?)?bye|see (you|ya)|until next time|(nice|good|lovely|pleasure|enjoyed|fun)( \w+)? (chat|talk|talking|chatting|speak|speaking|conversation)

  wellbeing:
    whole:
      - how (are|r) (you|u|ya|things)( doing| feeling)?( this (morning|evening|afternoon))?|how (you|ya) (doing|doin|been)|(hows|how is|how was) (it going|life|your (day|morning|afternoon|evening|night|week|weekend)( going| been)?|everything)|(how have|howve) you been|how do you (do|feel)|(whats|what is) (up|new)( with you)?|wassup|sup|(are )?you (doing )?(ok|okay|alright|all right|well|happy)|(and|how about|what about) (you|yourself)
    within:
      - how are (you|things)|how you are|hows it (going|hanging)|how is it going|your day|are you (doing|feeling)
    examples:
      [
        is everything fine with you, are you having a good day, are you in a good mood, how is life treating you,
        are you good, how are you holding on, how is everything on your side, hope you are well, how goes it,
      ]

  thanks:
    whole:
      - (thanks|thank (you|u)|thx|cheers|many thanks|much appreciated|i appreciate (it|that|you))( (so|very) much| a (lot|bunch|million))?( for (that|everything|(the|your) help|helping( me)?))?
    within:
      - ^(thanks|thank you)|thanks to you|thankful|grateful|gratitude|appreciated?|i owe you

  praise:
    never: [sorry]
    whole:
      - <youre> <so>(an? |the )?(great|awesome|amazing|smart|clever|funny|best|helpful|brilliant|cool|wonderful|kind|sweet|nice|good|genius|cute|fantastic|star|lifesaver)( assistant)?|(good|great|nice|excellent) (job|work|one)|well done|i (like|love) <ur> (voice|style|jokes)|(that was|thats) <so>(funny|helpful|hilarious)
    within:
      - you( \w+){1,3} (nicely|brilliantly|perfectly|beautifully|so well|really well)|(love|like) (talking|chatting) (to|with) you|proud of you
      - <youre> <so>(an? |the )?(great|awesome|amazing|smart|clever|funny|best|helpful|brilliant|wonderful|big help)
    examples:
      [
        you did really well, you have a lovely voice, i am impressed, you make me laugh,
        you are a real gem, what would i do without you, that was quick, you are getting better, i like talking to you,
      ]

  lookup:
    brief: you are offline and cannot look it up
    facts: [offline]
    # No `whole`, so that the planner can first try a service that an integrator has added.
    within:
      - (will it|going to|gonna|chance of) (rain|snow|be (hot|cold|warm|sunny))|humidity|know the weather
      - ^(what|whats|how|hows|is|will|any|tell|check|give|get)( .*)? (weather|traffic)|forecast|news|headlines|stocks?|stock market|share price|bitcoin|exchange rate|who won|the score|(search|browse) (the )?(web|internet|online)|wikipedia|flight status|lottery|horoscope
    examples: [do i need an umbrella tomorrow, what is happening in the world, how did my team do last night]

  traffic:
    never: [congratulations, hooray, wonderful]
    whole:
      - (this |the )?traffic (is <so>(awful|terrible|bad|horrible|crazy|insane|slow|a nightmare|killing me)|sucks)|i hate (this )?(traffic( jams)?|driving|commuting|rush hour)|(<im>|were|we are) (stuck( in (traffic|a jam))?|(running|going to be) late)|(another|not another) red light
    within:
      - (this|the) (jam|queue|congestion)|bumper to bumper|roadworks
      - (this|the|in|hate|much|stupid) traffic|traffic jams?|rush hour|cut (me|us) off|(running|be) late|(this|my) commute|tailgating|gridlock
    examples:
      [
        we are not moving at all, that driver is crazy, the road is packed, this queue goes on forever,
        so many cars today, we have been crawling for an hour, people cannot drive, roadworks again,
      ]

  low:
    never: [congratulations, hooray, wonderful, great, lovely, exciting, fun, happy, "glad to hear", "so glad", good for you]
    whole:
      - <im> <so>(sad|down|depressed|lonely|stressed( out)?|upset|anxious|worried|nervous|angry|unhappy|miserable|frustrated|overwhelmed|awful|terrible|not (ok|okay|good|great|happy|well)|in a bad mood)|(i had|ive had|im having|it was|its been|what) <so>an? <so>(bad|terrible|awful|rough|long|hard|horrible|tough|stressful) (day|week|morning)( at work)?
    within:
      - (today|day|week|work|life|everything|morning|meeting|exam|interview)( \w+){1,4} (nightmare|disaster|mess|awful|terrible|horrible|miserable|exhausting|stressful|badly|wrong)|fed up|heartbroken|(want to|feel like) cry(ing)?
      - <im> <so>(sad|down|depressed|lonely|stressed|upset|anxious|worried|nervous|angry|unhappy|miserable|frustrated|overwhelmed|awful|terrible)|(bad|terrible|awful|rough|horrible|tough|stressful) (day|week)|(got|been|was) (fired|dumped|laid off)|(we|i) broke up|passed away|(mother|father|mom|mum|dad|friend|grand[a-z]+|dog|cat|wife|husband|brother|sister) died|lost my job|i failed
    examples:
      [
        work was exhausting, my boss shouted at me, nothing goes right for me, i had a fight with my wife, i feel like crying, today was a disaster, i miss home,
        i feel like giving up, i am fed up, nobody cares about me, i am having a hard time, my cat is sick, i am not in a good place,
      ]

  glad:
    never: [sorry, hard, rough]
    whole:
      - <im> <so>(happy|excited|thrilled|great|fantastic|wonderful|in a (good|great) mood)|(im|i am)( doing)? <so>(good|fine|well|great)|(its|it is|today is) my birthday|(i had|ive had|im having|what) <so>an? <so>(good|great|wonderful|fantastic|amazing) (day|week)
    within:
      - (today|day|week|work|life|meeting|exam|interview)( \w+){1,4} (great|amazing|wonderful|fantastic|brilliant|perfect|really well)|(had|having|expecting) (a baby|twins)|getting married|i graduated
      - <im> <so>(happy|excited|thrilled|delighted)$|(its|is) my birthday|got (promoted|engaged|married|the job|a promotion|a raise|a new job)|i passed( \w+){0,2} (test|exam)s?|(we|i|team)( just)? won|good news
    examples:
      [
        today went really well, i finally finished my project, best day ever, we are expecting a baby,
        i feel on top of the world, i aced the interview, my daughter was born, things are going great, i bought a house,
      ]

  bored:
    whole:
      - <im> <so>bored|(this|this drive|this trip|it) is <so>(boring|dull)|(talk|chat|speak) (to|with) me|chat|talk|have a chat|keep me company|entertain me|say something( nice| interesting)?|tell me something( interesting)?
    within:
      - bored|boring|keep me company|(chat|talk) (to|with) (me|you)$|have a (chat|conversation)
    examples:
      [
        i need someone to talk to, there is nothing to do, help me pass the time,
        tell me a story, tell me a fun fact, lets play a game, this journey is taking ages,
      ]

  scenery:
    whole:
      - (what|its|it is|such|isnt it) <so>an? <so>(beautiful|lovely|gorgeous|nice|pretty|stunning) (day|view|sunset|sunrise|morning|evening|night|sky)( out| outside)?|(nice|lovely|beautiful|great) (weather|view|day|sunset)|the (weather|view|sunset|sky|scenery) is <so>(beautiful|lovely|gorgeous|nice|pretty|great|amazing)
    within:
      - (beautiful|lovely|gorgeous|pretty|stunning|amazing) (view|sunset|sunrise|sky|scenery|countryside)|look at (that|the|those) (view|sunset|sky|mountains|stars|moon|rainbow)
    examples:
      [
        the countryside is beautiful here, the autumn leaves are gorgeous, the sea looks amazing,
        it is so sunny and bright, what a grey day, the snow looks pretty, i love this road,
      ]

  plans:
    never: [sorry]
    whole:
      # With a later day, it asks for no route.
      - (im|i am|were|we are) (going|off|heading|flying) (on|to) [a-z ]{1,40} (tomorrow|(next|this) (week|weekend|month|summer)|next year|on [a-z]+day)
    within:
      - ^(im|i am|were|we are) (going|off|heading|flying) (on|to) (an? |the )?(holiday|vacation|trip|road trip|party|wedding|concert|date)|^(im|i am|were|we are) (visiting|meeting|seeing|celebrating)|cant wait|looking forward to|(its|finally) friday
    examples:
      [
        we are going camping this weekend, i have a party tonight, my holiday starts tomorrow, i am having dinner with friends,
        i am flying home next week, we are throwing a party, i am off to the gym, big day tomorrow,
      ]

  greeting:
    whole:
      - hi|hello|hey|hiya|heya|heyo|howdy|yo|greetings|(good )?(morning|afternoon|evening)|good day|(nice|good|pleased) to (meet|see) you|are you (there|awake|listening to me)|(can|do) you hear me|(im|i am) back|long time no see|<name>

  acknowledge:
    whole:
      - i see|got it|fair enough|interesting|good to know|makes sense|ha( ha)+|haha(ha)*|lol|me too

  off_topic:
    within:
      - ^(please |hey |so )?(what|whats|who|whos|when|where|why|which|how) (is|are|was|were|do|does|did|can|could|should|would|will|many|much|long|far|old|tall|big|to|the|my|a|time|day|year|[a-z]+ed|wrote|[a-z]+ (is|are|do|does|should|the))
      - ^(please |(can|could|would) you |i (want|need) you to )?(write|compose|explain|translate|calculate|solve|define|summari[sz]e|recite|sing|teach|convert|recommend|order|buy|transfer|pay|tell me (about|how|why|what|who|when|a|the)|give me (a|an|some)|help me (with|write|to)|flip a coin|roll a die)
      - what do you think|your (opinion|view|thoughts)|should i (buy|invest|vote|take|sell)|recipe|homework|poem|essay|(set|start) (a|an|the) (timer|alarm|reminder)|remind me

# What the classifier must not take for small talk.
no_topic:
  - make it the same as before
  - i want that one
  - can you do the thing
  - do you have it
  - are you done
  - what is my balance
  - how do i get there
  - i need to pay my bill
  - when is my next day off
  - what is on my list today
  - tell me how to make dinner
  - i am going to need a new card
  - my side like hers
  - is it on
  - no good
  - what kind of insurance do i have
  - i need to talk to someone at the bank
  - the baby is asleep
  - i have a meeting tomorrow
  - what time is it
  - i dont know
  - where is my phone
  - give me the date
  - what music is this
  - where is a good place to go
  - i want to be called something else
