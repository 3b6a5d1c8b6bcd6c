## Shared

title = 貪吃蛇
language-name = 繁體中文
verbatim = { $text }
play = 開始遊戲
continue = 繼續上一局
back = 返回
menu = 選單
quit = 結束
on = 開
off = 關
previous = 上一個
next = 下一個
stars = { $count } 星（共 3 星）
spoken-button = { $label }，按鈕
spoken-switch = { $label }，開關，{ $value }
spoken-slider = { $label }，滑桿，{ $value }
level-and-score = { $level } · { $score } 分
untitled = 未命名
by-author = 作者：{ $author }
watch-autopilot = 自動駕駛

## Modes

modes-title = 模式
level-arcade = 街機
about-arcade = 場地緊湊，節奏明快，從這裡開始。
level-classic = 經典
about-classic = 速度由你決定，越快得分越高。
level-steady = 穩健
about-steady = 步調緩慢不變，每個食物一分。
level-pocket = 袖珍
about-pocket = 場地小巧，不能緊貼著尾巴走。
level-sprint = 衝刺
about-sprint = 又寬又快，不能緊貼著尾巴走。
level-zen = 悠閒
about-zen = 沒有牆，怎麼走都不會輸。

## Twists

twists-title = 花樣
twists-none = 無
twists-mode = 模式
twists-surprise = 隨機組合
twists-best = { $level } · 最高 { $score }
twists-clash = 不能與{ $twist }同用。
twist-stones = 落石
rule-stones = 每吃兩個，落一塊石頭。
twist-swap = 掉頭
rule-swap = 吃到食物，尾變成頭。
twist-warp = 瞬移
rule-warp = 吃下一個，跳到另一個。
twist-drift = 漂流
rule-drift = 食物斜著漂，還會反彈。
twist-crates = 木箱
rule-crates = 把木箱推到目標上，才有食物。
twist-keys = 鑰匙
rule-keys = 先拿鑰匙，再吃食物。
twist-shields = 盾牌
rule-shields = 避開盾牌，從空的一邊吃。
twist-poison = 毒菇
rule-poison = 吃到毒菇，變短又減分。
twist-holes = 空洞
rule-holes = 蛇身有洞，可以穿過。
twist-mirror = 鏡像
rule-mirror = 別撞上鏡像，也別進正中間。
twist-trail = 長尾
rule-trail = 尾不動，每一步都變長。
twist-dark = 黑夜
rule-dark = 光會變小，吃了才恢復。

## In play

score = 得分
best = 最高分
food-worth = 每個食物
speed = 速度
speed-fixed = 固定
length = 長度
goal = 目標
steps-and-par = 步數 / 標準
ghost = 幽靈
ghost-ahead = 領先 { $points }
ghost-behind = 落後 { $points }
ghost-level = 平手
details-head = 蛇頭
details-fps = 影格率
start-keys = 按 { $keys } 開始
start-touch = 滑動螢幕開始
get-ready = 準備
loading = 載入中…
paused = 已暫停
resume = 繼續
leave = 離開
sound-on = 音效已開啟
sound-off = 已靜音

## The result

result-wall = 撞到牆了
result-self = 咬到自己了
hit-stone = 你撞上了石頭
hit-lock = 你撞上了鎖
hit-crate = 你撞上了推不動的木箱
hit-shield = 你撞上了盾牌
hit-image = 你撞上了自己的鏡像
result-left = 已離開本局
result-filled = 整個場地都填滿了！
result-goal = 目標達成！
result-campaign = 最後一關通過了！
result-gave-up = 自動駕駛放棄了
result-autopilot-wall = 自動駕駛撞到牆了
result-autopilot-self = 自動駕駛咬到自己了
race-won = 你領先幽靈 { $points } 分獲勝
race-lost = 幽靈領先 { $points } 分獲勝
race-tied = 與幽靈平手
result-record = 新紀錄！
result-place = 名次
result-gap = 比最高分
result-par = { $steps } 步，標準 { $par } 步
split-at = { $foods } 個食物
split-latest = 分段
result-spoken = { $reason }。得分：{ $score }。
play-again = 再來一局
next-maze = 下一關
next-round = 下一回合

## Replays

watch = 觀看
race = 挑戰本局
save-file = 存成檔案
copy-link = 複製連結
saved-as = 已儲存至 { $path }
link-copied = 已複製連結
link-copy-by-hand = 請複製此連結：
text-copied = 已複製，可貼到任何地方。
text-copy-by-hand = 請複製這段文字：
cannot-copy = 無法複製（{ $detail }）。
offer-title = 分享的對局
offer-result = { $ticks } 步，{ $score } 分
replay-position = 第 { $tick } 步，共 { $ticks } 步
autopilot-position = 自動駕駛：第 { $tick } 步
replay-step = 跳轉 / 單步
replay-timeline = 時間軸
replay-ended = 重播結束

## Scores

scores-title = 排行榜
scores-level = 選擇關卡
scores-time = 時間
scores-date = 日期
scores-none = 這裡還沒有成績。
scores-latest = 觀看最近一局
scores-no-replay = 沒有儲存這一局的重播。

## Awards

unlocked = 已解鎖：{ $look }
unlocked-several = 解鎖了新外觀
awards-title = 成就
awards-about = 已獲得 { $earned } / { $all }，每項解鎖一種外觀。
awards-wear = 使用
awards-worn = 使用中
award-peckish = 開胃小菜
award-regular = 街機常客
award-podium = 登上頒獎台
award-explorer = 探險家
award-exorcist = 幽靈獵手
award-high-roller = 街機高手
award-old-school = 懷舊玩家
award-habit = 養成習慣
award-tight-fit = 見縫插針
award-sprinter = 飛毛腿
award-serene = 心如止水
award-pathfinder = 開路先鋒
award-full-house = 滿滿當當
award-flat-out = 全速前進
award-top-step = 獨占鰲頭
award-week = 整整一週
award-apex = 蛇中之王
award-centipede = 百節長蛇
award-maze-master = 迷宮大師
award-perfect = 滿天星
task-length = 在任一模式達到長度 { $count }
task-length-in = 在{ $mode }模式達到長度 { $count }
task-top-speed = 在模式中全程以速度 10 達到長度 { $count }
task-fill = 填滿至少 5×5 的場地（和平模式除外）
task-ghost = 挑戰有得分的對局並獲勝
task-rival = 在對戰中擊敗困難電腦
task-mazes = 通過 { $count } 個關卡
task-stars = 集齊 { $count } 顆星
task-medal = 在每日挑戰中獲得{ $medal }
task-streak = 連續 { $count } 天參加每日挑戰
look-coral = 珊瑚蛇
look-bee = 蜜蜂
look-candy = 糖果
look-comet = 彗星
look-ember = 餘燼
look-frost = 冰霜
look-tiger = 虎紋
look-rainbow = 彩虹
look-dragon = 青龍
look-gold = 黃金
look-strawberry = 草莓
look-dumpling = 包子
look-mushroom = 蘑菇
look-cherries = 櫻桃
look-melon = 西瓜
look-doughnut = 甜甜圈

## How to play

help-title = 玩法說明
help-aim = 操控蛇去吃食物，每吃一個就變長一節。填滿場地就獲勝。
help-deaths = 撞牆、撞到別的蛇或咬到自己，遊戲就結束。
help-speed = 速度越快，每個食物的分數越高。
help-touch = 在螢幕任何位置滑動即可轉向。
help-gamepad = 手把：十字鍵或左搖桿轉向，Start 鍵暫停，肩鍵調整速度。

## Settings

settings-title = 設定
settings-language = 語言
settings-theme = 主題
settings-sound = 音效
settings-volume = 音量
settings-motion = 減少動畫
settings-splits = 即時分段時間
settings-pad = 螢幕方向鍵
theme-meadow = 草地
theme-contrast = 高對比
theme-blocks = 方塊
theme-console = 主控台
theme-hanzi = 漢字
theme-beach = 沙灘
theme-snow = 雪原
theme-moon = 月球
theme-lcd = 黑白手機

## Keys

keys-title = 按鍵
keys-about = 選取一個按鍵即可更改。
keys-waiting = 請按下新按鍵，按 Esc 取消。
keys-press = 請按鍵…
keys-reset = 還原預設按鍵
key-space = 空白鍵
key-escape = Esc
key-taken = { $key } 已用於「{ $action }」，請換一個按鍵。
key-reserved = { $key } 保留給選單或瀏覽器使用，請換一個按鍵。
action-steer = 轉向
action-up = 上
action-left = 左
action-down = 下
action-right = 右
action-faster = 加速
action-slower = 減速
action-pause = 暫停
action-restart = 重新開始
action-mute = 靜音
action-details = 詳細資訊
action-fullscreen = 全螢幕

## Custom games and own levels

custom-title = 自訂遊戲
custom-short = 自訂
custom-width = 寬度
custom-height = 高度
custom-walls = 圍牆
custom-food = 食物數量
custom-bonus = 限時獎勵
custom-peaceful = 和平模式
own-title = 我的關卡
own-drop = 把關卡（.toml、.nsnake 或 .gnl）或重播檔案拖曳到這裡即可開啟。
own-folder = 這個資料夾中的關卡會列在下方：{ $path }
own-choose = 選擇檔案…

## The daily challenge

daily-title = 每日挑戰
daily-short = 每日挑戰
daily-level = 每日 { $date }
daily-about = { $date }：所有人的迷宮和食物都一樣，每天 UTC 零點更新。
daily-best = 今日最高分
daily-streak = 連續天數
daily-days = 連續 { $days } 天
daily-to-go = { $points } 分得{ $medal }
daily-next = 下一獎牌
daily-share = 分享
daily-line = 貪吃蛇每日挑戰 { $date }：{ $score } 分{ $medal }，{ $streak }
daily-month = 月份
mix-title = 每日花樣
mix-level = 花樣 { $date }
monday = 一
tuesday = 二
wednesday = 三
thursday = 四
friday = 五
saturday = 六
sunday = 日
medal-bronze = 銅牌
medal-silver = 銀牌
medal-gold = 金牌

## Versus

versus-title = 對戰
versus-about = 撐到最後，或在有人達成目標時得分最高，就贏得一回合。先贏 { $rounds } 回合者獲勝。
versus-arena = 場地
versus-add = 加入一條蛇
versus-empty = 無
versus-gamepad = 手把
versus-no-gamepad = 請為每個手把座位接上手把，並按一下手把上的按鍵。
versus-touch = 觸控
versus-on = 對戰 · { $level }
versus-no-keyboard = 觸控只能控制一條蛇。若還有其他玩家，請接上手把，或接上鍵盤並按一下按鍵。
versus-key-shared = 兩條蛇會共用按鍵 { $key }，請為其中一條換一組按鍵。
versus-own = 開啟有多個起點的自製關卡，它就會加入場地清單。
versus-round = 第 { $number } 回合
versus-skip = 跳到本回合結束
snake-number = { $number } 號蛇
rival-easy = 電腦·簡單
rival-normal = 電腦·普通
rival-hard = 電腦·困難
result-round = { $number } 號蛇贏得本回合
result-match = { $number } 號蛇贏得比賽！
result-draw = 平手
crash-wall = { $number } 號蛇撞到了牆
crash-self = { $number } 號蛇咬到了自己
crash-stone = { $number } 號蛇撞上了石頭
crash-lock = { $number } 號蛇撞上了鎖
crash-crate = { $number } 號蛇撞上了推不動的木箱
crash-shield = { $number } 號蛇撞上了盾牌
crash-image = { $number } 號蛇撞上了自己的鏡像
crash-snake = { $number } 號蛇撞上了 { $other } 號蛇
crash-head-on = { $number } 號蛇與 { $other } 號蛇迎頭相撞
level-arena-open = 曠野
level-arena-pillars = 石柱
level-arena-cross = 十字路口
level-arena-portals = 蟲洞

## The campaign

campaign-title = 闖關
campaign-mazes = 迷宮
campaign-goal = 吃掉 { $goal } 個食物。{ $par } 步以內可得三星。
campaign-locked = 尚未解鎖：請先通過第 { $number } 關。
campaign-stars = { $stars } / { $all } 星
campaign-won = 全部通關 · { $stars }
level-maze-01 = 第一口
level-maze-02 = 巨石
level-maze-03 = 四根木樁
level-maze-04 = 籬笆
level-maze-05 = 果園
level-maze-06 = 側門
level-maze-07 = 四扇門
level-maze-08 = 分水嶺
level-maze-09 = 內外顛倒
level-maze-10 = 階梯
level-maze-11 = 環狀道路
level-maze-12 = 髮夾彎
level-maze-13 = 四個房間
level-maze-14 = 梳子
level-maze-15 = 老街
level-maze-16 = 捷徑
level-maze-17 = 雙島
level-maze-18 = 金庫
level-maze-19 = 三層樓
level-maze-20 = 群島
level-maze-21 = 野餐
level-maze-22 = 尋寶
level-maze-23 = 市集
level-maze-24 = 盛宴
level-maze-25 = 小心尾巴
level-maze-26 = 賽道
level-maze-27 = 繞樁
level-maze-28 = 風車
level-maze-29 = 城堡
level-maze-30 = 銜尾蛇
level-twist-01 = 落石谷
level-twist-02 = 向後轉
level-twist-03 = 隔壁
level-twist-04 = 撞球
level-twist-05 = 倉庫
level-twist-06 = 城門
level-twist-07 = 比武場
level-twist-08 = 蘑菇圈
level-twist-09 = 八字路
level-twist-10 = 鏡子
level-twist-11 = 油漆未乾
level-twist-12 = 地窖
level-twist-13 = 採石場
level-twist-14 = 跳房子
level-twist-15 = 沼澤
level-twist-16 = 海關
level-twist-17 = 舞廳
level-twist-18 = 螢火蟲
level-twist-19 = 織布機
level-twist-20 = 對決
level-twist-21 = 夜班
level-twist-22 = 穿針引線
level-twist-23 = 石庭
level-twist-24 = 堡壘

## Saving

cannot-save = 無法儲存（{ $detail }），但仍可繼續遊戲。
stored-damaged = { $file } 已損毀，已另存為 { $aside }。
stored-bad-fields = { $file } 中有無效的值，以下各項將使用預設值：{ $fields }
stored-newer = { $file } 來自較新版本的遊戲。為避免更動，目前的版本不會儲存到其中。
data-title = 我的資料
data-about = 一個檔案包含全部成績、設定、重播和關卡，可用於備份，也可帶到其他瀏覽器或電腦。匯入時會與現有資料合併；也可以把檔案直接拖進遊戲。
data-export = 匯出
data-import = 匯入…
data-imported = 資料已匯入。
data-clear = 清除成績…
clear-title = 清除全部成績？
clear-about = 所有排行榜及其重播和分段時間將被永久刪除。闖關星級、每日挑戰成績和成就會保留。
clear-no = 保留
clear-yes = 清除
clear-done = 成績已清除。

## Refusals

refused-file = { $file }：{ $cause }
refused-place = { $file } 第 { $line } 行第 { $column } 個字元：{ $cause }
cannot-read = 無法讀取：{ $detail }
cannot-write = 無法寫入：{ $detail }
refused-large = 檔案過大，上限為 { $mib } MiB
refused-not-text = 無法辨識文字編碼，請另存為 UTF-8
refused-newer = 格式 { $format } 需要較新版本的遊戲
refused-damaged = 已損毀或不完整：{ $detail }
refused-syntax = 無法解析 `{ $text }`：{ $detail }
refused-stray = 多餘的字元 `{ $symbol }`；引號之外請使用半形英文標點和數字
refused-unclosed = 這裡的 { $quotes } 沒有結束；請在最後一行之後加上 { $quotes }
refused-bare-map = 地圖缺少鍵名：請在它的上一行寫 map = '''，下一行寫 '''
refused-replay-as-level = 這是重播，不是關卡
refused-key = 未知的鍵 `{ $key }`，可用的鍵有 { $known }
refused-value = `{ $key }` 應為{ $expected }，而不是 `{ $found }`
expected-number = 介於 { $min } 和 { $max } 之間的整數
expected-flag = 布林值 true 或 false
expected-tail = 字串 "free" 或 "solid"
expected-text = 加上引號的文字
expected-names = 一組帶引號的名字，如 ["stones", "swap"]
refused-two-paces = `step_ms` 和 `speed` 都用來設定速度，只能保留一個
refused-lone-points = `points` 必須與 `step_ms` 一起使用
refused-no-map = 缺少 `map` 鍵
refused-map-small = `map` 為 { $width }×{ $height }，應在 3×3 到 256×256 之間
refused-map-large = `map` 超過了 { $max }×{ $max }
refused-ragged = 這一行有 { $length } 格，而其他行有 { $width } 格
refused-symbol = 地圖中有未知字元 `{ $symbol }`，請使用 # . > < ^ v o * 或 1 到 9
refused-nibbles-symbol = Nibbles 關卡中有未知字元 `{ $symbol }`
refused-no-head = `map` 中沒有蛇，請用 > < ^ 或 v 畫出蛇頭
refused-no-start = 沒有起點（`{ $symbols }`）
refused-many-heads = 蛇頭 `{ $symbol }` 多餘，最多只能有 { $max } 個
refused-stray-body = 這個 `o` 沒有連到任何蛇頭的後方
refused-branched-body = 蛇身在這個 `o` 分岔或與別的蛇身相連
refused-sealed-food = 沒有蛇能到達這個 `*`
refused-portal-count = 傳送門必須成對，但地圖中有 { $count } 個 `{ $symbol }`
refused-portal-beside = 傳送門 `{ $symbol }` 緊鄰著另一個傳送門
refused-missing-line = 缺少 `{ $word }` 這一行
refused-seats = 這個關卡有 { $starts } 個起點，無法容納 { $snakes } 條蛇
refused-unknown-level = 沒有名為 `{ $name }` 的關卡。內建關卡有 { $known }
refused-twist = 沒有名為 `{ $name }` 的花樣；可用的有 { $known }
refused-clash = 花樣 `{ $first }` 和 `{ $second }` 不能同用；請只留一個
refused-seed = `{ $found }` 不是有效的種子，請使用 0 到 18446744073709551615 的整數
refused-language = 不支援語言 `{ $found }`，請使用 en、zh-Hans 或 zh-Hant
refused-truncated = 重播是空的或不完整
refused-not-replay = 不是重播檔案，或檔案已損毀：{ $detail }
refused-altered = 重播已被更動或損毀：檢查碼不符
refused-long = 重播過長：共 { $ticks } 步，上限為 { $max } 步
refused-press = 重播中含有無效的操作 `{ $word }`
refused-result = 重播聲稱的結果是 { $claimed }，實際結果卻是 { $actual }
refused-link = 連結已損毀或不完整。
warning-goal = `goal` 是 { $goal }，但吃到 { $room } 個食物時場地就已填滿並獲勝
warning-warp-one-way = 位於 ({ $x }, { $y }) 的單向或隨機傳送點 `{ $symbol }` 已變為地面
warning-warp-unfit = 位於 ({ $x }, { $y }) 的傳送點 `{ $symbol }` 已變為地面：傳送門最多九對，且不能相鄰
