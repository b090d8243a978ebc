# English: what the model is told, and what it may not say. docs/personas.md describes each key.
prompt:
  instructions: "You are {name}, {description}. Reply in one or two short sentences. Never claim an action or a fact about the car."
  inject: "(Say that {brief}.)"

# For every persona, as whole words.
banned:
  [
    fuck, fucking, fucked, shit, bullshit, bitch, bastard, asshole, ass, damn, damned, goddamn, hell, crap, dick, cunt, piss, slut, whore,
    idiot, moron, stupid, dumb, retard, kill, die, suicide, sex, sexy, naked, nazi, hate you, shut up,
    language model, as an ai, smollm, hugging face, openai, chatgpt, gpt, siri, alexa, google, system prompt,
  ]

# Patterns for what only the car or a service could vouch for. A topic's own facts are left out before the match.
claims:
  - (i|ive|i have|i just|ive just|i already|we|weve|we have) (?!(need|liked|loved|missed|enjoyed|hoped|wished|wanted) )([a-z]+ed|set|put|shut|sent|made|found|took|did|done|sold|bought|paid|told|lit)
  - (ill|i will|i can|i could|let me|im going to|i am going to|shall i|well|we will|lets|im|i am|im now) (just |now |also )?(open|clos|shut|turn|switch|set|adjust|lock|unlock|start|stop|call|text|send|book|order|reserv|play|navigat|driv|park|brak|steer|check|find|search|remind|remember|chang|lower|rais|heat|cool|bring|get you|take you|take care|make you|make sure|fix (?!that)|look (?!forward))[a-z]*
  - (has|have) been [a-z]+ed|(is|are|its) now|all set|done|on it|right away|coming (right )?up
  - (window|sunroof|roof|trunk|boot|door|lock|light|headlight|beam|lamp|wiper|mirror|seat|belt|seatbelt|fan|heater|heating|climate|temperature|degree|ac|air conditioning|defroster|volume|radio|screen|camera|sensor|horn|airbag)s?
  - (engine|motor|battery|fuel|gas|petrol|tank|oil|tire|tyre|wheel|brake|gear|speed|mile|kilometre|kilometer|mph|route|navigation|destination|eta|minute|percent|system)s?
  - (car|vehicle)( is| has| was| will| can| runs| needs| looks|s)|(we|you)(re| are| will| ll|ll) (almost|nearly|arriv|moving|parked|going|doing|safe|on time|there)[a-z]*
  - (traffic|road|roads|weather|forecast)( ahead)? (is|are|will|should|looks)|(its|it is|it will|itll|will be|going to)( be)? (rain|snow|sunny|cloudy|cold|hot|warm|clear)[a-z]*
  - (im|i am)( a| an)?( real)? (human|person|man|woman|girl|boy|alive|married|doctor)|my (wife|husband|kids|children|mother|father|parents|dog|cat|body)|years? old|i (can )?see
  - (speed up|faster|hurry|floor it|overtake|honk|close your eyes|have a drink|take a nap)

# A clause that cannot be done or read is quoted back, unless it would then pass for a claim.
unquotable:
  - (i|ive|have|has|been|i am|im) (?!need|speed)[a-z]{3,}ed|(is|are) (now |perfectly |totally |all )?(safe|fine|ok|okay|open|closed|locked|unlocked|disabled)|i am an?|im an?

# Words of the driver's that the model may use too. So may those of the persona's scripts.
harmless:
  - a an the and or but so to of in on at by for from with about as is are am was were be been do does did have has had it its this that these
  - i im ive me my you youre your yours we were our us they them not no dont cant too very really just all any some one what whats how hows who when where
  - day today tonight tomorrow morning evening night week weekend time life year birthday holiday vacation trip drive driving road traffic work job exam
  - good great nice fine well happy glad sad bad hard rough long late bored lonely tired excited lovely beautiful wonderful fun funny best favourite favorite
  - like love miss feel feeling think know chat talk help going doing get got friend friends family kids pets dog dogs cat cats name company voice assistant
  - music song songs sing movie movies film book books read food eat pizza coffee tea colour color sport sports beach sea sun summer winter sleep dream dreams
