// The parts of ECharts that the plots use. One that is missing here vanishes from them silently.
import { LineChart, ScatterChart } from 'echarts/charts';
import { DataZoomSliderComponent, GridComponent } from 'echarts/components';
import { getInstanceByDom, init, use } from 'echarts/core';
import { SVGRenderer } from 'echarts/renderers';

use([LineChart, ScatterChart, DataZoomSliderComponent, GridComponent, SVGRenderer]);

export { getInstanceByDom, init };
