## Shared

title = 贪吃蛇
language-name = 简体中文
verbatim = { $text }
play = 开始游戏
continue = 继续上一局
back = 返回
menu = 菜单
quit = 退出
on = 开
off = 关
previous = 上一个
next = 下一个
stars = { $count } 星（共 3 星）
spoken-button = { $label }，按钮
spoken-switch = { $label }，开关，{ $value }
spoken-slider = { $label }，滑块，{ $value }
level-and-score = { $level } · { $score } 分
untitled = 未命名
by-author = 作者：{ $author }
watch-autopilot = 自动驾驶

## Modes

modes-title = 模式
level-arcade = 街机
about-arcade = 场地紧凑，节奏明快，从这里开始。
level-classic = 经典
about-classic = 速度由你定，越快得分越高。
level-steady = 稳健
about-steady = 节奏缓慢不变，每个食物一分。
level-pocket = 袖珍
about-pocket = 场地小巧，不能紧贴着尾巴走。
level-sprint = 冲刺
about-sprint = 又宽又快，不能紧贴着尾巴走。
level-zen = 悠闲
about-zen = 没有墙，怎么走都不会输。

## Twists

twists-title = 花样
twists-none = 无
twists-mode = 模式
twists-surprise = 随机组合
twists-best = { $level } · 最高 { $score }
twists-clash = 不能与{ $twist }同用。
twist-stones = 落石
rule-stones = 每吃两个，落一块石头。
twist-swap = 掉头
rule-swap = 吃到食物，尾变成头。
twist-warp = 瞬移
rule-warp = 吃下一个，跳到另一个。
twist-drift = 漂流
rule-drift = 食物斜着漂，还会反弹。
twist-crates = 木箱
rule-crates = 把木箱推到目标上，才有食物。
twist-keys = 钥匙
rule-keys = 先拿钥匙，再吃食物。
twist-shields = 盾牌
rule-shields = 避开盾牌，从空的一边吃。
twist-poison = 毒菇
rule-poison = 吃到毒菇，变短又减分。
twist-holes = 空洞
rule-holes = 蛇身有洞，可以穿过。
twist-mirror = 镜像
rule-mirror = 别撞上镜像，也别进正中间。
twist-trail = 长尾
rule-trail = 尾不动，每一步都变长。
twist-dark = 黑夜
rule-dark = 光会变小，吃了才恢复。

## In play

score = 得分
best = 最高分
food-worth = 每个食物
speed = 速度
speed-fixed = 固定
length = 长度
goal = 目标
steps-and-par = 步数 / 标准
ghost = 幽灵
ghost-ahead = 领先 { $points }
ghost-behind = 落后 { $points }
ghost-level = 持平
details-head = 蛇头
details-fps = 帧率
start-keys = 按 { $keys } 开始
start-touch = 滑动屏幕开始
get-ready = 准备
loading = 加载中…
paused = 已暂停
resume = 继续
leave = 离开
sound-on = 声音已开启
sound-off = 已静音

## The result

result-wall = 撞到墙了
result-self = 咬到自己了
hit-stone = 你撞上了石头
hit-lock = 你撞上了锁
hit-crate = 你撞上了推不动的木箱
hit-shield = 你撞上了盾牌
hit-image = 你撞上了自己的镜像
result-left = 已离开本局
result-filled = 整个场地都填满了！
result-goal = 目标达成！
result-campaign = 最后一关通过了！
result-gave-up = 自动驾驶放弃了
result-autopilot-wall = 自动驾驶撞到墙了
result-autopilot-self = 自动驾驶咬到自己了
race-won = 你领先幽灵 { $points } 分获胜
race-lost = 幽灵领先 { $points } 分获胜
race-tied = 与幽灵打平
result-record = 新纪录！
result-place = 名次
result-gap = 比最高分
result-par = { $steps } 步，标准 { $par } 步
split-at = { $foods } 个食物
split-latest = 分段
result-spoken = { $reason }。得分：{ $score }。
play-again = 再来一局
next-maze = 下一关
next-round = 下一回合

## Replays

watch = 观看
race = 挑战本局
save-file = 存为文件
copy-link = 复制链接
saved-as = 已保存到 { $path }
link-copied = 链接已复制
link-copy-by-hand = 请复制此链接：
text-copied = 已复制，可粘贴到任何地方。
text-copy-by-hand = 请复制这段文字：
cannot-copy = 无法复制（{ $detail }）。
offer-title = 分享的对局
offer-result = { $ticks } 步，{ $score } 分
replay-position = 第 { $tick } 步，共 { $ticks } 步
autopilot-position = 自动驾驶：第 { $tick } 步
replay-step = 跳转 / 单步
replay-timeline = 时间轴
replay-ended = 回放结束

## Scores

scores-title = 排行榜
scores-level = 选择关卡
scores-time = 用时
scores-date = 日期
scores-none = 这里还没有成绩。
scores-latest = 观看最近一局
scores-no-replay = 没有保存这一局的回放。

## Awards

unlocked = 已解锁：{ $look }
unlocked-several = 解锁了新外观
awards-title = 成就
awards-about = 已获得 { $earned } / { $all }，每项解锁一种外观。
awards-wear = 使用
awards-worn = 使用中
award-peckish = 开胃小菜
award-regular = 街机常客
award-podium = 登上领奖台
award-explorer = 探险家
award-exorcist = 幽灵猎手
award-high-roller = 街机高手
award-old-school = 怀旧玩家
award-habit = 养成习惯
award-tight-fit = 见缝插针
award-sprinter = 飞毛腿
award-serene = 心如止水
award-pathfinder = 开路先锋
award-full-house = 满满当当
award-flat-out = 全速前进
award-top-step = 独占鳌头
award-week = 整整一周
award-apex = 蛇中之王
award-centipede = 百节长蛇
award-maze-master = 迷宫大师
award-perfect = 满天星
task-length = 在任一模式达到长度 { $count }
task-length-in = 在{ $mode }模式达到长度 { $count }
task-top-speed = 在模式中全程以速度 10 达到长度 { $count }
task-fill = 填满至少 5×5 的场地（和平模式除外）
task-ghost = 挑战有得分的对局并获胜
task-rival = 在对战中击败困难电脑
task-mazes = 通过 { $count } 个关卡
task-stars = 集齐 { $count } 颗星
task-medal = 在每日挑战中获得{ $medal }
task-streak = 连续 { $count } 天参加每日挑战
look-coral = 珊瑚蛇
look-bee = 蜜蜂
look-candy = 糖果
look-comet = 彗星
look-ember = 余烬
look-frost = 冰霜
look-tiger = 虎纹
look-rainbow = 彩虹
look-dragon = 青龙
look-gold = 黄金
look-strawberry = 草莓
look-dumpling = 包子
look-mushroom = 蘑菇
look-cherries = 樱桃
look-melon = 西瓜
look-doughnut = 甜甜圈

## How to play

help-title = 玩法说明
help-aim = 操控蛇去吃食物，每吃一个就变长一节。填满场地即获胜。
help-deaths = 撞墙、撞到别的蛇或咬到自己，游戏就结束。
help-speed = 速度越快，每个食物的分数越高。
help-touch = 在屏幕任意位置滑动即可转向。
help-gamepad = 手柄：十字键或左摇杆转向，Start 键暂停，肩键调速。

## Settings

settings-title = 设置
settings-language = 语言
settings-theme = 主题
settings-sound = 声音
settings-volume = 音量
settings-motion = 减少动画
settings-splits = 实时分段用时
settings-pad = 屏幕方向键
theme-meadow = 草地
theme-contrast = 高对比度
theme-blocks = 方块
theme-console = 控制台
theme-hanzi = 汉字
theme-beach = 沙滩
theme-snow = 雪原
theme-moon = 月球
theme-lcd = 黑白手机

## Keys

keys-title = 按键
keys-about = 选中一个按键即可更改。
keys-waiting = 请按下新按键，按 Esc 取消。
keys-press = 请按键…
keys-reset = 恢复默认按键
key-space = 空格
key-escape = Esc
key-taken = { $key } 已用于“{ $action }”，请换一个按键。
key-reserved = { $key } 留给菜单或浏览器使用，请换一个按键。
action-steer = 转向
action-up = 上
action-left = 左
action-down = 下
action-right = 右
action-faster = 加速
action-slower = 减速
action-pause = 暂停
action-restart = 重新开始
action-mute = 静音
action-details = 详细信息
action-fullscreen = 全屏

## Custom games and own levels

custom-title = 自定义
custom-short = 自定义
custom-width = 宽度
custom-height = 高度
custom-walls = 围墙
custom-food = 食物数量
custom-bonus = 限时奖励
custom-peaceful = 和平模式
own-title = 我的关卡
own-drop = 把关卡（.toml、.nsnake 或 .gnl）或回放文件拖到这里即可打开。
own-folder = 此文件夹中的关卡会列在下方：{ $path }
own-choose = 选择文件…

## The daily challenge

daily-title = 每日挑战
daily-short = 每日挑战
daily-level = 每日 { $date }
daily-about = { $date }：所有人的迷宫和食物都一样，每天 UTC 零点更新。
daily-best = 今日最高分
daily-streak = 连续天数
daily-days = 连续 { $days } 天
daily-to-go = { $points } 分得{ $medal }
daily-next = 下一奖牌
daily-share = 分享
daily-line = 贪吃蛇每日挑战 { $date }：{ $score } 分{ $medal }，{ $streak }
daily-month = 月份
mix-title = 每日花样
mix-level = 花样 { $date }
monday = 一
tuesday = 二
wednesday = 三
thursday = 四
friday = 五
saturday = 六
sunday = 日
medal-bronze = 铜牌
medal-silver = 银牌
medal-gold = 金牌

## Versus

versus-title = 对战
versus-about = 活到最后，或在有人达成目标时得分最高，即赢得一回合。先赢 { $rounds } 回合者获胜。
versus-arena = 场地
versus-add = 添加一条蛇
versus-empty = 无
versus-gamepad = 手柄
versus-no-gamepad = 请为每个手柄位连接手柄，并按一下手柄上的按键。
versus-touch = 触屏
versus-on = 对战 · { $level }
versus-no-keyboard = 触屏只能控制一条蛇。若还有其他玩家，请连接手柄，或连接键盘并按一下按键。
versus-key-shared = 两条蛇会共用按键 { $key }，请为其中一条换一组按键。
versus-own = 打开有多个起点的自制关卡，它就会加入场地列表。
versus-round = 第 { $number } 回合
versus-skip = 跳到本回合结束
snake-number = { $number } 号蛇
rival-easy = 电脑·简单
rival-normal = 电脑·普通
rival-hard = 电脑·困难
result-round = { $number } 号蛇赢得本回合
result-match = { $number } 号蛇赢得比赛！
result-draw = 平局
crash-wall = { $number } 号蛇撞到了墙
crash-self = { $number } 号蛇咬到了自己
crash-stone = { $number } 号蛇撞上了石头
crash-lock = { $number } 号蛇撞上了锁
crash-crate = { $number } 号蛇撞上了推不动的木箱
crash-shield = { $number } 号蛇撞上了盾牌
crash-image = { $number } 号蛇撞上了自己的镜像
crash-snake = { $number } 号蛇撞上了 { $other } 号蛇
crash-head-on = { $number } 号蛇与 { $other } 号蛇迎头相撞
level-arena-open = 旷野
level-arena-pillars = 石柱
level-arena-cross = 十字路口
level-arena-portals = 虫洞

## The campaign

campaign-title = 闯关
campaign-mazes = 迷宫
campaign-goal = 吃掉 { $goal } 个食物。{ $par } 步以内可得三星。
campaign-locked = 尚未解锁：请先通过第 { $number } 关。
campaign-stars = { $stars } / { $all } 星
campaign-won = 全部通关 · { $stars }
level-maze-01 = 第一口
level-maze-02 = 巨石
level-maze-03 = 四根木桩
level-maze-04 = 篱笆
level-maze-05 = 果园
level-maze-06 = 侧门
level-maze-07 = 四扇门
level-maze-08 = 分水岭
level-maze-09 = 内外颠倒
level-maze-10 = 阶梯
level-maze-11 = 环路
level-maze-12 = 盘山路
level-maze-13 = 四个房间
level-maze-14 = 梳子
level-maze-15 = 老城
level-maze-16 = 捷径
level-maze-17 = 双岛
level-maze-18 = 金库
level-maze-19 = 三层楼
level-maze-20 = 群岛
level-maze-21 = 野餐
level-maze-22 = 寻宝
level-maze-23 = 赶集
level-maze-24 = 盛宴
level-maze-25 = 当心尾巴
level-maze-26 = 赛道
level-maze-27 = 绕桩
level-maze-28 = 风车
level-maze-29 = 城堡
level-maze-30 = 衔尾蛇
level-twist-01 = 落石谷
level-twist-02 = 向后转
level-twist-03 = 隔壁
level-twist-04 = 台球
level-twist-05 = 仓库
level-twist-06 = 城门
level-twist-07 = 比武场
level-twist-08 = 蘑菇圈
level-twist-09 = 八字路
level-twist-10 = 镜子
level-twist-11 = 油漆未干
level-twist-12 = 地窖
level-twist-13 = 采石场
level-twist-14 = 跳房子
level-twist-15 = 沼泽
level-twist-16 = 海关
level-twist-17 = 舞厅
level-twist-18 = 萤火虫
level-twist-19 = 织布机
level-twist-20 = 对决
level-twist-21 = 夜班
level-twist-22 = 穿针引线
level-twist-23 = 石庭
level-twist-24 = 堡垒

## Saving

cannot-save = 无法保存（{ $detail }），但仍可继续游戏。
stored-damaged = { $file } 已损坏，已另存为 { $aside }。
stored-bad-fields = { $file } 中有无效的值，以下各项将使用默认值：{ $fields }
stored-newer = { $file } 来自更新版本的游戏。为避免改动，当前版本不会向其中保存。
data-title = 我的数据
data-about = 一个文件包含全部成绩、设置、回放和关卡，可用于备份，也可带到其他浏览器或电脑。导入时会与现有数据合并；也可以把文件直接拖进游戏。
data-export = 导出
data-import = 导入…
data-imported = 数据已导入。
data-clear = 清空成绩…
clear-title = 清空全部成绩？
clear-about = 所有排行榜及其回放和分段用时将被永久删除。闯关星级、每日挑战成绩和成就会保留。
clear-no = 保留
clear-yes = 清空
clear-done = 成绩已清空。

## Refusals

refused-file = { $file }：{ $cause }
refused-place = { $file } 第 { $line } 行第 { $column } 列：{ $cause }
cannot-read = 无法读取：{ $detail }
cannot-write = 无法写入：{ $detail }
refused-large = 文件过大，上限为 { $mib } MiB
refused-not-text = 无法识别文字编码，请另存为 UTF-8
refused-newer = 格式 { $format } 需要更新版本的游戏
refused-damaged = 已损坏或不完整：{ $detail }
refused-syntax = 无法解析 `{ $text }`：{ $detail }
refused-stray = 多余的字符 `{ $symbol }`；引号之外请使用半角英文标点和数字
refused-unclosed = 这里的 { $quotes } 没有结束；请在最后一行之后加上 { $quotes }
refused-bare-map = 地图缺少键名：请在它的上一行写 map = '''，下一行写 '''
refused-replay-as-level = 这是回放，不是关卡
refused-key = 未知的键 `{ $key }`，可用的键有 { $known }
refused-value = `{ $key }` 应为{ $expected }，而不是 `{ $found }`
expected-number = 介于 { $min } 和 { $max } 之间的整数
expected-flag = 布尔值 true 或 false
expected-tail = 字符串 "free" 或 "solid"
expected-text = 带引号的文字
expected-names = 一组带引号的名字，如 ["stones", "swap"]
refused-two-paces = `step_ms` 和 `speed` 都用于设定速度，只能保留一个
refused-lone-points = `points` 必须与 `step_ms` 一起使用
refused-no-map = 缺少 `map` 键
refused-map-small = `map` 为 { $width }×{ $height }，应在 3×3 到 256×256 之间
refused-map-large = `map` 超过了 { $max }×{ $max }
refused-ragged = 这一行有 { $length } 格，而其他行有 { $width } 格
refused-symbol = 地图中有未知字符 `{ $symbol }`，请使用 # . > < ^ v o * 或 1 到 9
refused-nibbles-symbol = Nibbles 关卡中有未知字符 `{ $symbol }`
refused-no-head = `map` 中没有蛇，请用 > < ^ 或 v 画出蛇头
refused-no-start = 没有起点（`{ $symbols }`）
refused-many-heads = 蛇头 `{ $symbol }` 多余，最多只能有 { $max } 个
refused-stray-body = 这个 `o` 没有连到任何蛇头的后方
refused-branched-body = 蛇身在这个 `o` 处分叉或与别的蛇身相连
refused-sealed-food = 没有蛇能到达这个 `*`
refused-portal-count = 传送门必须成对，但地图中有 { $count } 个 `{ $symbol }`
refused-portal-beside = 传送门 `{ $symbol }` 紧挨着另一个传送门
refused-missing-line = 缺少 `{ $word }` 这一行
refused-seats = 这个关卡有 { $starts } 个起点，无法容纳 { $snakes } 条蛇
refused-unknown-level = 没有名为 `{ $name }` 的关卡。内置关卡有 { $known }
refused-twist = 没有名为 `{ $name }` 的花样；可用的有 { $known }
refused-clash = 花样 `{ $first }` 和 `{ $second }` 不能同用；请只留一个
refused-seed = `{ $found }` 不是有效的种子，请使用 0 到 18446744073709551615 的整数
refused-language = 不支持语言 `{ $found }`，请使用 en、zh-Hans 或 zh-Hant
refused-truncated = 回放为空或不完整
refused-not-replay = 不是回放文件，或文件已损坏：{ $detail }
refused-altered = 回放已被改动或损坏：校验和不符
refused-long = 回放过长：共 { $ticks } 步，上限为 { $max } 步
refused-press = 回放中含有无效的操作 `{ $word }`
refused-result = 回放声称的结果是 { $claimed }，实际结果却是 { $actual }
refused-link = 链接已损坏或不完整。
warning-goal = `goal` 是 { $goal }，但吃到 { $room } 个食物时场地就已填满并获胜
warning-warp-one-way = 位于 ({ $x }, { $y }) 的单向或随机传送点 `{ $symbol }` 已变为地面
warning-warp-unfit = 位于 ({ $x }, { $y }) 的传送点 `{ $symbol }` 已变为地面：传送门最多九对，且不能相邻
