/** The lines are model-written. */
import t from 'tap';
import { driver } from './driver.js';

const TEMPERATURE = { op: 'remember', settings: [{ tool: 'temperature', args: { value: 21 } }] };

/** What each line must be read as, with the lines parted by bars. */
const READINGS = [
  [
    TEMPERATURE,
    `Remember that I like 21 degrees.|remember I like it at twenty one degrees|please remember I prefer 21°C|can you remember that I
    like the temperature at 21?|remember my temperature is 21|remember that my preferred temperature is 21 degrees|save 21 degrees as
    my usual temperature|I like 21 degrees, remember that|from now on I want 21 degrees|keep in mind that I usually have the AC at 21|
    change my usual temperature to 21|don't forget I like 21 degrees|remember 21 degrees|remember that I prefer 21|from now on set the temperature to 21|以后空调都开21度|记住副驾喜欢21度|remember that I like the cabin at 21 degrees|
    make 21 degrees my default|remember that I like the temperature set to 21 degrees|remember my
    favourite temperature: 21|记住我喜欢21度|记住，我喜欢二十一度|帮我记一下我习惯空调开21度|请记住我喜欢的温度是21度|記住我喜歡21度|我喜欢21度，记住了|
    记住我常用的温度是二十一度|把21度设为我的常用温度|把我的常用温度改成21度|以后我都要21度|记住我喜欢把温度调到21度|别忘了我喜欢21度|记住我喜欢车里21度|
    记住我的温度是21度|记住我喜欢空调温度21度|记住我的温度偏好是21度|你要记得我喜欢21度`,
  ],
  [
    { op: 'remember', settings: [{ tool: 'seat_heating' }] },
    `remember I like the seat heater on low|remember that I like my seat heating at level 2|remember that I like heated seats on|
    记住我喜欢座椅加热二挡|记住我喜欢开座椅加热`,
  ],
  [
    { op: 'remember', thing: String },
    'save my seat position|remember this temperature|记住这个温度|保存当前座椅位置|把现在的温度记下来',
  ],
  [
    { op: 'remember', words: /B2/ },
    'remember that I parked on B2|make a note that my space is B2|记住我的车停在B2|帮我记一下车位是B2',
  ],
  [
    {
      op: 'remember',
      words:
        /^(my home is far away|I work on Saturdays|I have a booking|this is my favourite song|我家在装修|我要去接孩子)$/,
    },
    `remember that my home is far away|remember that I work on Saturdays|remember that I have a booking|remember that this is my favourite
    song|记住我家在装修|记住我要去接孩子`,
  ],
  [
    { op: 'place', label: /home|家/, words: undefined },
    `set this as home|save this location as my home|remember this place as home|this is home|mark here as home|make this my home
    address|set my current location as home|remember that I live here|set home to the current location|this is where I live|set here as
    home|save as home|把这里设为家|把这儿设成我家|将当前位置设置为家|这里就是我家|记住这里是我家|把这个位置保存为家的地址|把家设在这里|设置当前位置为家|我家就在这里`,
  ],
  [
    { op: 'place', label: /work|公司/, words: /Elm|榆树/ },
    `my work address is 12 Elm Street|set work to 12 Elm Street|remember that I work at Elm Labs|save 12 Elm Street as my office|
    我公司的地址是榆树街12号|把榆树街12号设为公司|记住我公司在榆树街|我公司在榆树街8号|I work at 88 Elm Road`,
  ],
  [
    { op: 'usual', thing: /temperature/ },
    `my usual temperature|My usual temperature, please.|set my usual temperature|set it to my preferred temperature|set the temperature
    to my usual|the usual temperature|use my favourite temperature|set the temperature how I like it|back to my normal temperature|set
    the AC to my usual temperature|set the temperature to what I like|go to my usual temperature|temperature as usual|turn the heat to
    my usual setting|调到我常用的温度|我常用的温度|温度调到我习惯的|把温度调成我喜欢的温度|空调调到我平时的温度|用我喜欢的温度|恢复常用温度|温度老样子|
    按我的习惯调温度|把空调设为我常用的温度|温度跟平时一样|调到我习惯的那个温度|设置成我的常用温度|来个我平时喜欢的温度`,
  ],
  [
    { op: 'usual', thing: undefined },
    'the usual|my usual settings|load my preferences|set everything how I like it|老样子|恢复我的常用设置',
  ],
  [
    { op: 'recall' },
    `What do you know about me?|what do you remember about me|what have you stored about me|tell me what you know about me|show me my
    data|list my preferences|what have you remembered|do you know me|what information do you have on me|what's my usual temperature|what temperature
    do I like|do you remember my usual temperature|what's my home address|where is my home|what are my saved places|do you remember
    what temperature I like|what did I ask you to remember|你记住了我什么|你都知道我的哪些信息|你记得关于我的什么|你对我了解多少|你记住了哪些东西|查看我的个人数据|
    我的偏好是什么|我常用的温度是多少|我喜欢多少度|你还记得我喜欢的温度吗|我家在哪里|你保存了我的哪些数据|你都记了些什么|你记得我的哪些偏好|你知道关于我的什么`,
  ],
  [
    { op: 'forget' },
    `forget my usual temperature|forget that I like 21 degrees|delete my temperature preference|forget my home|remove my home address|
    forget where I live|clear my preferences|forget all my preferences and places|forget my habits|delete my saved places|forget about my preferred temperature|forget the
    temperature I like|忘掉我喜欢的温度|忘记我的常用温度|删除我的温度偏好|把我家的地址删掉|删除家的位置|清除我的偏好|忘了我喜欢21度|不用记我喜欢的温度了|忘掉我的家`,
  ],
  [
    { op: 'erase' },
    `Forget everything about me.|forget everything you know about me|erase all my data|delete my personal information|wipe your memory|
    forget me|clear everything you've learned about me|delete my profile|erase my memories|forget all about me|delete
    all the data you have about me|forget what you know about me|忘记关于我的一切|忘掉我的所有信息|删除我的所有数据|清除我的个人信息|把我的数据全部删掉|清空记忆|
    把关于我的一切都忘掉|忘了我吧|删除所有记忆|清除你记住的所有内容|删除关于我的所有记录|把你记住的东西都删了|忘掉所有关于我的事情`,
  ],
  [
    { op: 'withdraw' },
    `I withdraw my consent|stop remembering things about me|don't remember anything about me anymore|stop storing my data|turn off
    memory|I don't want you to remember anything|revoke my permission|撤回我的同意|不要再记住我的任何信息|别再记录我的习惯了|关闭记忆功能|我不同意你保存我的数据|停止记住我的信息`,
  ],
];

const NOT_MEMORY = `forget it|never mind|forget about it|remember to close the window|I don't remember|do you remember the nineties|don't
  remember that I like it|save me|set the temperature to 21|make it home by six|take me home|call home|delete the message|my home is
  nice|my work is done|what's my speed|where is my phone|is this my home?|this is home?|keep the window open|keep the temperature|I like
  this song|reset the fan|normal volume|turn on my favourite music|reset my settings|stop recording me|forget everything|I work at night|我家在装修|以后再说|drop my window|forget the sunroof|clear the windshield|as usual it is raining|she said forget everything about me|don't forget everything about
  me|don't delete my data|keep going|how do I get home|set a route home|make it like home|记住了吗|算了|我忘了|忘了关窗|记得关窗|我家很远|带我回家|
  我喜欢这首歌|不要删除我的数据|别忘记我|这里是我家吗|把温度设为21度|把氛围灯设为红色|把目的地设为公司|去掉雾气|我忘记带钥匙了|把导航改为回家|打开默认设置`;

const linesOf = (text) => text.split('|').map((line) => line.replace(/\s+/g, ' ').trim());

t.test('the many ways to speak to memory', async (t) => {
  const talk = driver(t);
  await talk();
  const read = async (text) => {
    const hypotheses = [{ text, score: 0, guided: false }];
    const { calls } = await talk.session.assistant.turns.preview('front_left', { lang: undefined, hypotheses });
    return calls.find(({ tool }) => tool === 'dialogue.memory')?.args;
  };
  for (const [expected, lines] of READINGS)
    for (const line of linesOf(lines)) t.match(await read(line), expected, line);
  for (const line of linesOf(NOT_MEMORY)) t.equal(await read(line), undefined, line);
});
